// Sizings that look for mistakes at the edges of tiles. Code that works in tiles goes wrong at
// particular lengths, so a suite visits many. It keeps the other sizes short meanwhile, because
// naive code costs about the product of them all.
#pragma once

#include <optional>
#include <vector>

#include "generators/sizing.hpp"

namespace lookback {

// For each size: the powers of two from 8 up, their neighbours, and a length within each octave.
// Short ones share a case.
std::vector<Sizing> ladder_sizings(const Signature& signature);

// Several sizes at once at a whole number of tiles, and a little past that.
std::vector<Sizing> middling_sizings(const Signature& signature);

// The longest length that is one past a power of two, up to 257. It leaves one item over for every
// usual width of a tile. Nothing if the size has no such length.
std::optional<Sizing> one_past_tile(const Signature& signature, std::size_t size);

// These two are for endless random cases. What costs more is drawn less often.
Sizing any_sizing(const Signature& signature, Random& random);
// Any length up to `most`, and often a multiple of 8 to 256 or its neighbour.
std::size_t any_length(std::size_t most, Random& random);

}  // namespace lookback
