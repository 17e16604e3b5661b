#pragma once

#include <array>

#include "generators/random.hpp"
#include "solution/signature.hpp"

// Rounding errors, imitated. How far a case's answer moves when its floats move in their last
// digits is about how far sound ways of computing that answer disagree.
namespace lookback {

// In single precision, makes every real entry exactly a float, still within its range.
Input at_precision(const Signature& signature, Precision precision, Input input);

// Four units in the last place, as a share of the number.
double last_places(Precision precision);

// Moves each real entry by a random amount, up to `share` of its size. A zero moves by that share
// of its argument's largest entry, or of 1. The second copy moves each entry the opposite way, so
// that both sides of any tie are seen.
std::array<Input, 2> nudged_both_ways(const Signature& signature, const Input& input, double share,
                                      Random& random);

// Moves each real entry that is not zero by a few of a double's last places.
Input jittered(const Signature& signature, Input input, Random& random);

// Multiplies each real entry, and keeps it within its range. Ties and zeros stay as they are.
Input scaled_reals(const Signature& signature, Input input, double factor);

}  // namespace lookback
