// The earlier builders, for the languages that have no readings yet.
#pragma once

#include "judge/languages/runner.hpp"

namespace lookback::old {

Built build_old(const Source& source, const Task& task, const BuildSettings& settings);

}  // namespace lookback::old
