// When a Python function fails with lists, with NumPy arrays and with tensors, only one of the
// three failures is its author's. The others come of being handed the wrong thing.
#pragma once

#include <cstddef>
#include <span>

#include "judge/languages/readings.hpp"

namespace lookback::python {

// Of one function's attempts with each kind of argument, the one that its author meant.
//
// 1. Only those that pass the most examples are considered.
// 2. The first attempt follows the annotations. If they ask for arrays or tensors, it is taken.
// 3. Otherwise the kind that the code's vocabulary points to is taken,
// 4. unless another kind gets past that failure, and does not just stumble over its own type later.
std::size_t meant_attempt(std::span<const Readings::Tried> tried);

}  // namespace lookback::python
