#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "solution/signature.hpp"

// A case as text: the drawn sizes on one line, then each argument with one innermost row to a line.
// Computed sizes, and arguments that pass a size, follow from the first line and are left out.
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
    // As format_input writes: single spaces, a line feed after each row, no padded numbers.
    strict
};

// Throws IllegalCase.
Input parse_input(const Signature& signature, std::string_view text,
                  Spacing spacing = Spacing::any);

// Fills in the computed sizes, and gives the first of the signature's limits that the sizes break.
std::optional<std::string> broken_size_rule(const Signature& signature,
                                            std::vector<std::size_t>& lengths);

// The first of the signature's limits that `input` breaks. Its arguments must fit its sizes.
std::optional<std::string> broken_rule(const Signature& signature, const Input& input);

// Both end in a line feed, and read back as exactly the same numbers.
std::string format_input(const Signature& signature, const Input& input);
std::string format_result(const Extents& extents, std::span<const double> numbers);

}  // namespace lookback
