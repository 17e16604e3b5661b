#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/exercises/exercise.hpp"
#include "judge/support/files.hpp"

// The files of an exercise's folder. All of this throws InputError, naming the file and the remedy.
namespace lookback {

// Those that mean something to the judge. Text gets plain line ends, and a reference that is a
// notebook becomes its code. Notes, backups and other tools' files are passed over.
ExerciseFiles read_exercise_files(const fs::path& folder);

// The paths of the files directly in `subfolder` ("" or "wrong/"), with 2 before 10.
std::vector<std::string> files_in(const ExerciseFiles& files, std::string_view subfolder);

// The files at any depth in `subfolder`, named by their paths within it.
std::vector<SourceFile> tree_in(const ExerciseFiles& files, std::string_view subfolder);

// Whether there is calls.py, compare.py, given/ or reference/, which only a homework has.
bool has_course_files(const ExerciseFiles& files);

// "no-shift" for "wrong/no-shift.py".
std::string id_of_file(std::string_view path);

// A file as code, with the code at the top of the folder beside it for it to import.
Source source_of_file(const ExerciseFiles& files, const std::string& path);

}  // namespace lookback
