// What a hand-out holds for a homework: the tree to start from, and a checker of its examples.
#pragma once

#include <string>
#include <vector>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/exercises/exercise.hpp"

namespace lookback {

// The author's starter/ on top of given/, under starter/. Then check.py, with what it needs in
// .checker/, which the class reader passes over when a student hands the whole folder in.
std::vector<ZipMember> homework_files(const ExercisePointer& exercise);

// A notebook's cell that checks the functions defined so far. It needs no other file.
std::string homework_check_cell(const ExercisePointer& exercise);

}  // namespace lookback
