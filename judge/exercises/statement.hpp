#pragma once

#include <string>

#include "solution/signature.hpp"

// The parts of a statement that follow from the exercise. Exercise::statement puts them together.
namespace lookback {

// "`0.000001`", or "`0.000001 + 1e-09 × |exact|`".
std::string tolerance_text(const Tolerance& tolerance);

}  // namespace lookback
