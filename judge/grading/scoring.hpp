#pragma once

#include "generators/suite.hpp"
#include "judge/grading/cores.hpp"
#include "judge/grading/result.hpp"

namespace lookback {

// Runs each group up to its first failure, and explains a wrong answer or a crash on public cases.
// The examples come first, in batches of their own, so that what the submission says about them
// cannot depend on a hidden case. What it says after that is never used.
Result score_program(const Program& program, const Limits& limits, const Suite& suite,
                     const CaseTexts& texts, Cores& cores);

// Raises the result's time and memory to the answer's.
void note_usage(Result& result, const Answer& answer);

}  // namespace lookback
