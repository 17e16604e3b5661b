// Choosing the sizes of a case from a signature's ranges.
#pragma once

#include <cstddef>
#include <vector>

#include "generators/legal_sizes.hpp"

namespace lookback {

// A size, by its place in the signature, and the lengths that it is to be drawn from.
struct Stretch {
    std::size_t size;
    std::size_t least;
    std::size_t most;
};

// What a case asks of its sizes.
struct Sizing {
    enum Kind {
        small,    // a few each, and seldom two alike, so that a mixed-up axis shows
        medium,   // dozens, or hundreds if there is only one
        equal,    // all alike, so that a mixed-up axis goes unnoticed by the code's own checks
        exactly,  // all as near to `length` as their ranges allow
        some_smallest,  // each is either small or at the low end of its range
        long_rows,      // the innermost axis is as long as it can be, and the others are short
        largest,
        stretches_among_small,  // the `stretches` as they say, and the other sizes small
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

// Those of them that are not mere settings, such as a stride.
std::vector<std::size_t> drawn_axes(const Signature& signature);

// The product of these sizes, which is about what naive loops over them cost.
double work_of(const Lengths& lengths, const std::vector<std::size_t>& sizes);
// Of the short sizes together, in `stretches_among_short`.
inline constexpr double most_short_work = 12;

// What Input::bulk is for a case of these sizes.
std::size_t bulk_of(const Signature& signature, const Lengths& lengths);

}  // namespace lookback
