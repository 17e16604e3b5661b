// Checks of the author's work, made with every suite so that a slip of theirs never becomes a
// student's grade. Each throws InputError, with the remedy.
#pragma once

#include <span>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// The reference must pass its own tests in a new process.
void require_repeatable_reference(const Exercise& exercise, std::span<const SolvedCase> tests);

// An answer that ignores its input must lose points, unless the reference is that constant.
void require_constants_to_fail(const Exercise& exercise, const TestSet& tests);

}  // namespace lookback
