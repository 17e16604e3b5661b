// The shrinker's edits that make axes shorter. Each keeps the sizes legal, and makes the computed
// sizes, the indices and the arguments that pass a size follow.
#pragma once

#include "generators/edit.hpp"

namespace lookback {

// Takes runs of items out of one size, boldest first. A computed size gets no edits.
void shorten(const Signature& signature, const Input& input, std::size_t size, Edits& edits);

// Edits for the failures that `shorten` would lose: those that need two sizes to stay equal, a sum
// to stay large, or items that lie far apart.
void shorten_with_care(const Signature& signature, const Input& input, Edits& edits);

}  // namespace lookback
