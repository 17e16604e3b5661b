#pragma once

#include "judge/languages/readings.hpp"

namespace lookback::python {

// Python's readings, in order:
// 1. Each function with the wanted name, with its arguments as annotated, as lists, as arrays and
// as
//    tensors, and then by name. If it fails for want of an import, it first gets the common ones.
// 2. The file as a program.
// 3. If no function has the name, each other function.
// An exercise that sets `arrays` has one reading: the function with its name, handed that kind.
void try_readings(const BuildRequest& request, Readings& readings);

}  // namespace lookback::python
