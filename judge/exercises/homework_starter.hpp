#pragma once

#include <string>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// A stub for each part that lies in `module`, which is empty where the work is a single file. A
// part in calls.py has none, since the student's functions behind it are not known.
std::string homework_stubs(const Exercise& whole, const std::string& module);

// What the editor starts with: the author's file for the first module, or else its stubs.
std::string homework_starter(const ExerciseFiles& files, const Exercise& whole);

}  // namespace lookback
