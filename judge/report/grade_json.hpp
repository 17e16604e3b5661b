#pragma once

#include "judge/classroom/grade.hpp"
#include "judge/grading/json.hpp"

namespace lookback {

// An integer, unless a penalty or the teacher has made it a fraction.
Json score_json(double score);

// A row of `grade --json`: the submission and its result, with `score` as it goes into the
// gradebook, the judge's own as `judge_score`, and the teacher's `adjustment`.
Json grade_json(const Grade& grade);

}  // namespace lookback
