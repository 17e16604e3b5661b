// Choosing the sizes of a case from a signature's ranges. Code that works in tiles goes wrong at
// particular lengths, so a suite visits many. It keeps the other sizes short meanwhile, because
// naive code costs about the product of them all.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/legal_sizes.hpp"

namespace lookback {

// A size, by its place in the signature, and the lengths that it is to be drawn from.
struct Stretch {
    std::size_t size;
    std::size_t least;
    std::size_t most;
};

struct Sizing {
    enum Kind {
        small,    // a few each, and seldom two alike, so that a mixed-up axis shows
        medium,   // dozens, or hundreds if there is only one
        equal,    // all alike, so that a mixed-up axis goes unnoticed by the code's own checks
        exactly,  // all as near to `length` as their ranges allow
        some_smallest,  // each is either small or at the low end of its range
        long_rows,      // the innermost axis is as long as it can be, and the others are short
        largest,
        stretches_among_small,
        stretches_among_short,  // short is 2 or 3, or even 1 if there are many
    };

    Kind kind;
    std::size_t length = 0;
    std::vector<Stretch> stretches;
};

// Legal sizes, as near to what `sizing` asks for as the signature allows.
Lengths choose_sizes(const Signature& signature, const Sizing& sizing, Random& random);

// The places of the sizes that are not computed.
std::vector<std::size_t> drawn_sizes(const Signature& signature);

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

// What Input::bulk is for a case of these sizes.
std::size_t bulk_of(const Signature& signature, const Lengths& lengths);

}  // namespace lookback
