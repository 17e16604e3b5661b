#pragma once

#include <cstddef>

// Attention's limits. Its signature, reference, families and statement all read them here.
namespace lookback::limits {

inline constexpr std::size_t max_keys = 1000;
inline constexpr std::size_t max_dimension = 256;
inline constexpr double max_entry = 1000;
inline constexpr double tolerance = 1e-6;

}  // namespace lookback::limits
