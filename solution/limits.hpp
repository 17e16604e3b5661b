#pragma once

#include <cstddef>

// The exercise's limits. The validator, generators, statement and exports all read them here.
namespace lookback::limits {

inline constexpr std::size_t max_keys = 1000;
inline constexpr std::size_t max_dimension = 256;
inline constexpr double max_entry = 1000;
inline constexpr double tolerance = 1e-6;

}  // namespace lookback::limits
