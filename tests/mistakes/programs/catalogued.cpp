// A submission that makes any mistake of the catalogue, or is any of its correct variants.
// The fuzzing benchmark writes the entry's number over the placeholder in a copy of the file.
#include <iostream>
#include <iterator>
#include <string>

#include "checker/attention/catalogue.hpp"
#include "solution/text_format.hpp"

char catalogue_entry[] = "@ENTRY@";

int main() {
    using namespace lookback;
    std::ios::sync_with_stdio(false);
    const Case input = parse_case(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    const std::size_t entry = std::stoul(catalogue_entry);
    const std::size_t count = mistakes().size();
    const Working work =
        entry < count ? mistakes()[entry].recipe.follow(input, mistakes()[entry].constants.back())
                      : correct_variants().at(entry - count).recipe.follow(input, 0);
    std::cout << format_weights(work.weights);
}
