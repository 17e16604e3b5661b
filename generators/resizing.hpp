// Changing the sizes of a case. Every array with a changed axis drops or repeats the same items,
// and the indices and the arguments that pass a size follow.
#pragma once

#include <cstdint>
#include <optional>

#include "generators/legal_sizes.hpp"

namespace lookback {

// For each item of a size, the old item that it is a copy of.
using Items = std::vector<std::size_t>;

inline constexpr std::size_t at_the_end = SIZE_MAX;

// Gives the case the sizes `lengths`. A size that shrinks loses a run of items, which starts at
// `first` or as near to it as fits. One that grows repeats its items.
void resize(const Signature& signature, Input& input, const Lengths& lengths,
            std::size_t first = at_the_end);

// The same, where one of the sizes that change gets just the given `items`.
void choose_items(const Signature& signature, Input& input, const Lengths& lengths,
                  std::size_t size, const Items& items);

// The case with each innermost axis of length 1 made 2 long, by repeating its entries. Nothing if
// it has no such axis that may grow.
std::optional<Input> with_ones_doubled(const Signature& signature, const Input& input);

// The case with one size made `length` long, by adding copies of one of its items. Nothing if that
// is no longer, or is not legal.
std::optional<Input> with_item_repeated(const Signature& signature, const Input& input,
                                        std::size_t size, std::size_t item, std::size_t length);

}  // namespace lookback
