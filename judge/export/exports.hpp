// Takes an exercise out of Lookback: to Kattis as a problem package, to Gradescope as an
// autograder, and to students as a hand-out. Each export writes its whole result or nothing, and
// throws InputError if `out` cannot take it.
#pragma once

#include <filesystem>

#include "judge/grading/grader.hpp"

namespace lookback {

// A problem package in Kattis's legacy format. `out` must be a new or empty folder.
void export_kattis(const GradingSettings& settings, const std::filesystem::path& out);

// An autograder zip that holds this very program, its libraries, the exercise and the seed.
void export_gradescope(const GradingSettings& settings, const std::filesystem::path& out);

// The statement, the starter files, the examples and a notebook. It is given no seed, so it can
// hold no hidden test. `out` is a new or empty folder, or a name that ends in .zip.
void export_handout(const ExercisePointer& exercise, const std::filesystem::path& out);

}  // namespace lookback
