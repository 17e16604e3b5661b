#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "judge/exercises/exercise.hpp"

namespace lookback {

inline constexpr std::string_view manifest_name = "exercise.toml";

// In the largest case, so that it stays quick to make, to send and to print.
inline constexpr std::size_t max_result_entries = 250'000;

struct Manifest {
    // What the manifest says of it. If it is based on another, the rest is that one's.
    Exercise exercise;
    bool is_based = false;
    std::map<std::string, Diagnosis> mistakes;
    double weight = 1;  // of a part
    std::vector<Manifest> parts;
};

// Gives the shipped exercise of that name, or null.
using FindShipped = std::function<ExercisePointer(const std::string& name)>;

// `files` are the folder's. Throws InputError, naming `file`, the line and the remedy.
Manifest read_manifest(std::string_view text, const std::string& file, const ExerciseFiles& files,
                       const FindShipped& find_shipped);

}  // namespace lookback
