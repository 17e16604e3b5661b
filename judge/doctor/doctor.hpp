#pragma once

#include "judge/grading/grader.hpp"

namespace lookback {

// Tries the sandbox, the folders and each language for real, and prints what works and how to
// mend the rest. True unless nothing could be graded.
bool examine_machine(GradingSettings settings);

}  // namespace lookback
