#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/fuzzing/coverage.hpp"
#include "judge/fuzzing/probing.hpp"

namespace lookback {

struct SearchSettings {
    std::string seed;
    std::size_t most_cases;
    Clock::duration most_time;
    unsigned jobs;
};

struct Searched {
    std::size_t cases = 0;     // up to and including the failure, if there is one
    std::size_t left_out = 0;  // those of them that were illegal, or failed but were unstable
    std::optional<Failure> failure;
    Coverage coverage;  // if there is no failure
};

// Runs the seed's endless sequence of cases, and gives the first that fails, whatever `jobs` is.
Searched search(const Exercise& exercise, const Runnable& runnable, const SearchSettings& settings);

}  // namespace lookback
