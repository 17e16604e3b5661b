// Prints the inputs of one suite. It is compiled by itself, with each compiler and level under
// test.
#include <iostream>

#include "generators/attention/building.cpp"
#include "generators/attention/degenerate_families.cpp"
#include "generators/attention/large_magnitude_families.cpp"
#include "generators/attention/precision_families.cpp"
#include "generators/attention/random_families.cpp"
#include "generators/groups.cpp"
#include "generators/random.cpp"
#include "generators/suite.cpp"
#include "solution/case.cpp"
#include "solution/input_text.cpp"
#include "solution/numbers.cpp"
#include "solution/reference.cpp"
#include "solution/signature.cpp"
#include "solution/size_formula.cpp"
#include "solution/text_format.cpp"

// With a second argument it prints only the family `lengths`, and otherwise all the others, whose
// digests are the same in every release.
int main(int count, char** arguments) {
    for (const lookback::TestCase& test : lookback::make_suite(arguments[1])) {
        if (test.name.starts_with("lengths-") == (count > 2)) {
            std::cout << test.group << '/' << test.name << '\n'
                      << lookback::format_case(test.input);
        }
    }
}
