#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// With neither limit given, whichever of these comes first.
inline constexpr std::size_t default_fuzz_cases = 100000;
inline constexpr double default_fuzz_seconds = 10;

// What `lookback fuzz` was asked for.
struct FuzzRun {
    std::string file;
    std::optional<std::string> seed;
    std::optional<std::size_t> cases;
    std::optional<double> seconds;
    std::string save;
    bool json = false;
    unsigned jobs = 1;
    ExercisePointer exercise;  // with the limits, precision and tolerance to use
    std::string compiler_flags;
    std::optional<std::string> call;
    // The options that chose all that, as they were given, for the command that replays the run.
    std::vector<std::string> options;
    Containment containment;
};

// Prints the report. Gives whether the submission passed every case.
bool run_fuzz(const FuzzRun& run);

}  // namespace lookback
