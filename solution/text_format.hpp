#pragma once

#include "solution/case.hpp"
#include "solution/input_text.hpp"

// The text format of input_text.hpp, for attention: "n d", then the query, then one key per line.
namespace lookback {

// Throws IllegalCase.
Case parse_case(std::string_view text, Spacing spacing = Spacing::any);

// The first of the exercise's limits that `input` breaks.
std::optional<std::string> broken_rule(const Case& input);

// Both end in a line feed, and read back as exactly the same numbers.
std::string format_case(const Case& input);
std::string format_weights(std::span<const double> weights);

}  // namespace lookback
