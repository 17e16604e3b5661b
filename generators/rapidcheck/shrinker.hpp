#pragma once

#include <rapidcheck/Shrinkable.h>

#include "generators/edit.hpp"

namespace lookback {

// Shrinks toward short axes and round numbers. Every shrink keeps to the signature's limits and is
// strictly simpler, so shrinking ends. `signature` must outlive the result.
rc::Shrinkable<Input> shrinkable_input(const Signature& signature, Input input,
                                       OwnShrinks own_shrinks = nullptr);

}  // namespace lookback
