#pragma once

#include "generators/random.hpp"
#include "solution/signature.hpp"

// Rounding errors, imitated. If moving a case's floats in their last digits moves its answer, then
// sound ways of computing that answer disagree, and the case is unfair.
namespace lookback {

// In single precision, makes every real entry exactly a float, still within its range.
Input at_precision(const Signature& signature, Precision precision, Input input);

// Moves each real entry by a few units in the last place, up or down. Zeros stay as they are.
Input nudged(const Signature& signature, Precision precision, Input input, Random& random);

// Moves them all toward zero instead, so that equal entries stay equal and errors add up.
Input nudged_together(const Signature& signature, Precision precision, Input input);

// Multiplies each real entry, and keeps it within its range.
Input scaled_reals(const Signature& signature, Input input, double factor);

}  // namespace lookback
