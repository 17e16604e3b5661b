// Finding sizes that a signature allows. With computed sizes, not every choice within the ranges is
// legal: a kernel of 5 does not fit an image of 3.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "generators/random.hpp"
#include "solution/signature.hpp"

namespace lookback {

// A length for each size of a signature, as in Input::sizes.
using Lengths = std::vector<std::size_t>;

// Fills in the computed sizes, and says whether a case may have these sizes.
bool complete_sizes(const Signature& signature, Lengths& lengths);

// Legal sizes near the low ends of the ranges, the same on every call. Nothing if none are found.
std::optional<Lengths> smallest_legal_sizes(const Signature& signature);

// `wanted` if it is legal, and otherwise legal sizes near it. The sizes at the places `kept` change
// only if they must, and a computed one among them is aimed at. The signature must have smallest
// legal sizes.
Lengths nearest_legal_sizes(const Signature& signature, const Lengths& wanted,
                            const std::vector<std::size_t>& kept, Random& random);

// The sizes at which `measure` is highest, as far as hill climbing finds. The limit on a case's
// entries is left aside, so that this can show where it is broken.
Lengths sizes_with_most(const Signature& signature,
                        const std::function<double(const Lengths&)>& measure);

}  // namespace lookback
