// Kattis's output validator: `validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT`.
// Exit status 42 accepts, 43 rejects, and any other is the judge's own failure.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "checker/check.hpp"
#include "judge/export/kattis/exercise.hpp"
#include "solution/input_text.hpp"

namespace {

using namespace lookback;

std::string contents_of(const std::istream& stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

// Why the output on standard input is wrong, or nothing. Throws if the test's own files are.
std::string problem_with_output(const char* input_path, const char* answer_path) {
    const Signature signature = exercise_signature();
    const Input input = parse_input(signature, contents_of(std::ifstream(input_path)));
    const Extents extents = input.extents(signature.result);
    const ReadNumbers expected = read_numbers(contents_of(std::ifstream(answer_path)), extents);
    if (!expected.problem.empty() || expected.numbers.size() != input.count(signature.result)) {
        throw std::runtime_error("the answer does not fit the input");
    }
    const ReadNumbers got = read_numbers(contents_of(std::cin), extents);
    return got.problem.empty() ? Checker(signature, exercise_tolerance())
                                     .compare({array_output(extents, expected.numbers)},
                                              printed_output({{"", extents}}, got.numbers))
                                     .message
                               : got.problem;
}

}  // namespace

int main(int count, char** arguments) {
    if (count < 4) {
        std::cerr << "usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n";
        return 1;
    }
    std::ios::sync_with_stdio(false);
    try {
        const std::string problem = problem_with_output(arguments[1], arguments[2]);
        if (problem.empty()) {
            return 42;
        }
        std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << problem << '\n';
        return 43;
    } catch (const std::exception& error) {
        std::cerr << "cannot read " << arguments[1] << " and " << arguments[2] << ": "
                  << error.what() << '\n';
        return 1;
    }
}
