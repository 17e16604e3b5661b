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

// The author's solved copy.
struct Reference {
    std::string shown;  // its path, for messages
    Source source;
};

// Finds reference.* or reference/.
std::shared_ptr<const Reference> find_reference(const Folder& folder, const Exercise& whole);
// Builds it for one function. Throws InputError if it cannot be called.
Built build_reference(const Reference& reference, const Exercise& exercise,
                      const Containment& containment, decltype(Calling::spoil) spoil = {});

// `places` are where the function's own right and wrong solutions lie within right/ and wrong/:
// "" or "PART/".
Catalogue folder_catalogue(std::shared_ptr<const Folder> folder,
                           std::shared_ptr<const Reference> reference, const Manifest& manifest,
                           std::vector<std::string> places);

// The reference, with its results spoilt in several ways. The first gives zeros. There are none
// unless the results go through compare.py.
std::vector<KnownSolution> junk_solutions(const std::shared_ptr<const Reference>& reference,
                                          const Exercise& exercise, const Containment& containment);

}  // namespace lookback
