#pragma once

#include <string>

#include "judge/grading/submission.hpp"

namespace lookback {

// One grade as Gradescope's results.json, with a test for each group. JE gets no score.
std::string gradescope_results(const Exercise& exercise, const Graded& graded);

}  // namespace lookback
