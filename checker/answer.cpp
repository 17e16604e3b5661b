#include "checker/answer.hpp"

#include <utility>

#include "solution/limits.hpp"

namespace lookback {

ReadAnswer read_answer(std::string_view output) {
    // A list, of a length that is not known here.
    auto [numbers, problem] = read_numbers(output, {0});
    return {std::move(numbers), std::move(problem)};
}

bool accepts(std::span<const double> expected, std::span<const double> got) {
    return accepts({limits::tolerance}, expected, got);
}

std::optional<std::string> compare(std::span<const double> expected, std::span<const double> got) {
    return compare(attention_signature(), {limits::tolerance}, {expected.size()}, expected, got);
}

}  // namespace lookback
