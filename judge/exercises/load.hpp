#pragma once

#include <string>
#include <string_view>

#include "judge/exercises/exercise.hpp"
#include "judge/support/embedded.hpp"

// Finds exercises. None of this runs a folder's code: that waits until it is needed, and then
// happens under `containment`.
namespace lookback {

// The one that is used when none is named.
ExercisePointer default_exercise();

std::vector<std::string> shipped_exercise_names();

// The folder at that path, or else the shipped exercise of that name. Throws InputError, naming the
// file, the line and the remedy.
ExercisePointer load_exercise(std::string_view name_or_folder, const Containment& containment);

// The whole exercise as bytes, so that a worker needs no copy of its folder.
std::string pack_exercise(const Exercise& exercise);
ExercisePointer unpack_exercise(std::string_view bytes, const Containment& containment);

// The exercise under other limits on time and memory, which its statement then shows.
ExercisePointer with_limits(const ExercisePointer& exercise, const Limits& limits);

// Changing to single precision also sets its default tolerance.
void set_precision(Exercise& exercise, Precision precision);

// The exercise with another precision or tolerance.
ExercisePointer with_accuracy(const ExercisePointer& exercise, std::optional<Precision> precision,
                              std::optional<double> tolerance);

// The embedded files whose paths start with `folder`, without that start.
ExerciseFiles files_below(const EmbeddedFiles& embedded, std::string_view folder);

// What a manifest or an option may set the limits to, in seconds and MiB.
inline constexpr Range time_limit_range{0.01, 3600};
inline constexpr Range memory_limit_range{16, 1 << 20};

inline constexpr double single_precision_tolerance = 1e-4;

}  // namespace lookback
