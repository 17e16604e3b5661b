#pragma once

#include <functional>
#include <string>

#include "judge/languages/gcc/gcc.hpp"

namespace lookback {

// The cause alone, from a report of driver/crash_report.h.
std::string without_addresses(std::string_view report);

// Builds the job again with checks on, unless it reports crashes as it is. Then has `run` give it
// the case that crashed, and tells the student's line and the cause. Empty if that does not show
// them.
std::string locate_gcc_crash(GccJob job,
                             const std::function<Answer(const GccJob&, const GccResult&)>& run);

}  // namespace lookback
