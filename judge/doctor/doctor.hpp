// `lookback doctor`: tries the sandbox, the folders, each language and each installed library for
// real, and prints what works and what the rest lacks.
#pragma once

#include "judge/exercises/exercise.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// True unless nothing could be graded, or one of the exercise's `packages` fails.
bool examine_machine(const Exercise& exercise, const BuildSettings& settings);

}  // namespace lookback
