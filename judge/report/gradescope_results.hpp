#pragma once

#include <string>

#include "judge/classroom/grade.hpp"

namespace lookback {

// One grade as Gradescope's results.json, with a test for each group. The student reads it.
std::string gradescope_results(const Exercise& exercise, const Grade& grade);

}  // namespace lookback
