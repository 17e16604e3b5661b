#pragma once

#include <span>

#include "judge/grading/result.hpp"

namespace lookback {

// A Run on the page: a trial for each example and then for each of the student's own inputs, up to
// the first that runs out of time. An input that the exercise does not allow gets a note instead.
Result try_submission(const Exercise& exercise, const Built& built,
                      std::span<const Arguments> inputs);

}  // namespace lookback
