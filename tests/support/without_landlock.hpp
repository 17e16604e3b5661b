#pragma once

#include "judge/support/process.hpp"

namespace lookback::testing {

// Like capture, on what looks like a kernel that has no Landlock.
Captured capture_without_landlock(const Command& command);

}  // namespace lookback::testing
