#pragma once

#include <optional>

#include "generators/suite.hpp"
#include "judge/grading/result.hpp"

namespace lookback {

// How a submission did on a suite. It holds nothing that the submission said on a hidden case.
struct Scorecard {
    Result result;  // the verdict, score, groups, time and memory
    std::optional<Trial> failed_example;
    const TestCase* first_failure = nullptr;
};

// Runs each group up to its first failure. The examples come first, and in batches of their own,
// so what the submission prints there cannot depend on a hidden case.
Scorecard run_suite(Runner& runner, const Suite& suite);

// Raises the result's time and memory to the answer's.
void note_usage(Result& result, const Answer& answer);

}  // namespace lookback
