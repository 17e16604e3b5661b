// Sizes that are computed from others. A formula is made of whole numbers, sizes, brackets,
// + - * // %, min and max, and means what it does in Python.
// The Kattis export ships this file: standard library only.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "solution/signature.hpp"

namespace lookback {

// The `most` of a computed size whose author gave no range. Every language's int holds it.
inline constexpr std::size_t max_computed_size = INT32_MAX;

// The places in `sizes` of those that the formula names. If it is no formula, this throws
// std::invalid_argument, which says what to change.
std::vector<std::size_t> sizes_named_in(std::string_view formula, const std::vector<Size>& sizes);

// `lengths` has an item for each of `sizes`. Gives nothing if the formula divides by zero, or a
// step of it goes past 1e15.
std::optional<std::int64_t> formula_value(std::string_view formula, const std::vector<Size>& sizes,
                                          const std::vector<std::size_t>& lengths);

// Fills in the computed sizes, in order. Stops at the first that has no value in its range, and
// gives its place.
std::optional<std::size_t> compute_sizes(const Signature& signature,
                                         std::vector<std::size_t>& lengths);

// How many entries an array, or all the arguments together, would have. These are doubles because
// the sizes may be ones that are about to be refused, whose product would overflow an integer.
double entries_at(const std::vector<Axis>& axes, const std::vector<std::size_t>& lengths);
double entries_at(const Signature& signature, const std::vector<std::size_t>& lengths);

}  // namespace lookback
