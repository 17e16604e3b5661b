#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/sandbox/settings.hpp"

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
    Limits limits;
    Containment containment;
};

// Prints the report. Gives whether the submission passed every case.
bool run_fuzz(const FuzzRun& run);

}  // namespace lookback
