#pragma once

#include <string>

#include "judge/exercises/exercise.hpp"
#include "judge/exercises/manifest.hpp"

namespace lookback {

// An exercise's folder, held in memory.
struct Folder {
    std::string name;
    std::string shown;  // its path as the user gave it, for messages
    ExerciseFiles files;
    Containment containment;  // for its code

    std::string path_of(std::string_view file) const { return shown + '/' + std::string(file); }
};

// Throws InputError, naming the file and the remedy.
Exercise exercise_of_folder(const Folder& folder, const FindShipped& find_shipped);

// The parts that run the folder's code. `exercise` is as far as the manifest describes it.

// The reference and the generator may be slow, but not endless.
Limits author_limits(const Limits& students);

Families generator_families(const Folder& folder, const std::string& path,
                            const Exercise& exercise);
Catalogue folder_catalogue(const Folder& folder, const Manifest& manifest);

}  // namespace lookback
