#pragma once

#include <filesystem>

#include "judge/grading/grader.hpp"

// Each writes its whole result or nothing, and throws InputError if `out` cannot take it.
namespace lookback {

// A problem package in Kattis's legacy format. `out` must be a new or empty folder.
void export_kattis(const GradingSettings& settings, const std::filesystem::path& out);

// An autograder zip that holds this very program, its libraries and the seed.
void export_gradescope(const GradingSettings& settings, const std::filesystem::path& out);

}  // namespace lookback
