#pragma once

#include "judge/grading/cores.hpp"
#include "judge/grading/result.hpp"

namespace lookback {

// All of a submission's hidden cases together may take this many time limits, running or asleep.
// The slowest honest solutions, Java programs, use under a quarter of it.
inline constexpr double time_limits_per_submission = 30;

// Runs each hidden group up to its first failure, and explains a wrong answer or a crash on public
// cases. The examples were run when the submission was built, so what it says about them cannot
// depend on a hidden case. What it says on a hidden case is never used.
Result score_submission(const Exercise& exercise, const Built& built, const TestSet& suite,
                        const CaseTexts& texts, Cores& cores);

enum class Secrecy { shown, hidden };

// Raises the result's time and memory to the answer's.
void note_usage(Result& result, const Answer& answer, Secrecy secrecy);

}  // namespace lookback
