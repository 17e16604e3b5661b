// Masks, for a boolean array and for the places of an argument's `also` values. Whether true means
// "keep" or "leave out" is not known, so each pattern comes with its opposite.
#pragma once

#include <cstddef>

#include "generators/textures.hpp"

namespace lookback::masks {

enum class Pattern { scattered, padded, triangular, one_row, one_entry, uniform };

// Each pattern, and then its opposite.
inline constexpr std::size_t variants = 12;

// Zeros and ones. `variant` is below `variants`.
Numbers patterned(const textures::Canvas& canvas, std::size_t variant);

// Scattered, padded or triangular, with both values in each row if it has room. A row of one value
// is a special case that only the degenerate group should ask for.
Numbers ordinary(const textures::Canvas& canvas);

}  // namespace lookback::masks
