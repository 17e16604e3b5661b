#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "solution/case.hpp"

// A case as text: "n d", then the query, then one key per line.
// The Kattis export ships this file: standard library only.
namespace lookback {

// what() is "line L, column C: RULE". Both count from 1.
struct IllegalCase : std::runtime_error {
    IllegalCase(std::string rule, std::size_t line, std::size_t column);

    std::string rule;
    std::size_t line;
    std::size_t column;
};

enum class Spacing {
    any,
    // As format_case writes: single spaces, a line feed after each row, no padded numbers.
    strict
};

// Throws IllegalCase.
Case parse_case(std::string_view text, Spacing spacing = Spacing::any);

// The first of the exercise's limits that `input` breaks.
std::optional<std::string> broken_rule(const Case& input);

// Both end in a line feed, and read back as exactly the same numbers.
std::string format_case(const Case& input);
std::string format_weights(std::span<const double> weights);

}  // namespace lookback
