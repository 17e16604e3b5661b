#pragma once

#include <functional>
#include <string>

#include "judge/languages/gcc.hpp"

namespace lookback {

// Builds the job again with checks on, has `run` give it the case that crashed, and tells the
// student's line and the cause. Empty if that does not show them.
std::string locate_gcc_crash(GccJob job,
                             const std::function<Answer(const GccJob&, const GccResult&)>& run);

}  // namespace lookback
