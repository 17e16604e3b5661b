// Finds out whether a language or a library works here by running a right solution with it.
#pragma once

#include <string_view>

#include "judge/languages/definition.hpp"

namespace lookback {

// Gives the toolchain that ran it. Throws NotInstalled, or another JudgeFault if it fails.
Toolchain try_sample(Language language, const Sample& sample, const BuildSettings& settings);

// For one of an exercise's `packages`. Throws likewise.
void require_package(std::string_view package, const BuildSettings& settings);

}  // namespace lookback
