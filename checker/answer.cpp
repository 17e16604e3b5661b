#include "checker/answer.hpp"

#include <utility>

#include "checker/closeness.hpp"
#include "solution/limits.hpp"

namespace lookback {

ReadAnswer read_answer(std::string_view output) {
    // A list, of a length that is not known here.
    auto [numbers, problem] = read_numbers(output, {0});
    return {std::move(numbers), std::move(problem)};
}

bool accepts(std::span<const double> expected, std::span<const double> got) {
    return all_close({limits::tolerance}, expected, got);
}

std::optional<std::string> compare(std::span<const double> expected, std::span<const double> got) {
    std::string message = Checker(attention_signature(), {limits::tolerance})
                              .compare({list_output({expected.begin(), expected.end()})},
                                       list_output({got.begin(), got.end()}))
                              .message;
    return message.empty() ? std::nullopt : std::optional(std::move(message));
}

}  // namespace lookback
