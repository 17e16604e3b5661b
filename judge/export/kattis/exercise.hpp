// The export writes exercise.cpp beside the validators, to define these for its exercise.
#pragma once

#include "solution/signature.hpp"

namespace lookback {

Signature exercise_signature();
Tolerance exercise_tolerance();

}  // namespace lookback
