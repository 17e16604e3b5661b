#pragma once

#include <cstddef>
#include <vector>

#include "generators/random.hpp"
#include "solution/signature.hpp"

// Choosing the sizes of a case from a signature's ranges.
namespace lookback {

struct Sizing {
    enum Kind {
        small,         // a few each, and no two alike, so that a mixed-up axis shows
        medium,        // dozens
        equal,         // all alike, so that a mixed-up axis goes unnoticed by the code's own checks
        exactly,       // all as near to `number` as their ranges allow
        one_smallest,  // the size `number` is at the low end of its range, and the others are small
        one_largest,   // likewise at the high end
        only_largest,  // the size `number` is at the high end, and the others at the low end
        long_rows,     // the innermost axes are as long as they can be
        largest,
    };

    Kind kind;
    std::size_t number = 0;
};

std::vector<std::size_t> choose_sizes(const Signature& signature, Sizing sizing, Random& random);

// What Input::bulk is for a case of these sizes.
std::size_t bulk_of(const Signature& signature, const std::vector<std::size_t>& sizes);

}  // namespace lookback
