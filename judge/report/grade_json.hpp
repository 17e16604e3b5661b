#pragma once

#include <optional>

#include "judge/classroom/grade.hpp"
#include "judge/grading/json.hpp"

namespace lookback {

// An integer if it is a whole number, and null if there is none.
Json score_json(std::optional<double> score);

// A row of `grade --json`: the submission and its result, with `score` as it goes into the
// gradebook, the judge's own as `judge_score`, and the teacher's `adjustment`.
Json grade_json(const Grade& grade);

}  // namespace lookback
