#pragma once

#include <vector>

#include "judge/languages/source.hpp"
#include "judge/languages/toolchain.hpp"

namespace lookback::python {

// The driver's package, with its bytecode for this interpreter. Compiling it at every start would
// double the time to grade one file.
const std::vector<SourceFile>& driver_package(const Toolchain& interpreter);

}  // namespace lookback::python
