#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/exercises/exercise.hpp"
#include "judge/support/files.hpp"

// The files of an exercise's folder. All of this throws InputError, naming the file and the remedy.
namespace lookback {

// Those that mean something to the judge, as text with plain line ends. Notes, backups and other
// tools' files are passed over.
ExerciseFiles read_exercise_files(const fs::path& folder);

// The paths of the files directly in `subfolder` ("" or "wrong/"), with 2 before 10.
std::vector<std::string> files_in(const ExerciseFiles& files, std::string_view subfolder);

// "no-shift" for "wrong/no-shift.py".
std::string id_of_file(std::string_view path);

// A file as code, with the code at the top of the folder beside it for it to import.
Source source_of_file(const ExerciseFiles& files, const std::string& path);

}  // namespace lookback
