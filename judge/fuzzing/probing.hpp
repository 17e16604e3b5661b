#pragma once

#include <optional>
#include <vector>

#include "judge/fuzzing/subject.hpp"

namespace lookback {

// A case that failed, before it is shrunk to a counterexample.
struct Failure {
    SolvedCase test;
    Answer answer;
    std::vector<Input> earlier;  // what its process had been asked before
};

// An error of so many times what is allowed is plainly no rounding.
inline constexpr double convincing_error = 10;

// Every submission answers at least each probe whose number is a multiple of this.
inline constexpr std::size_t spot_check_interval = 6;

struct ProbeAnswer {
    std::size_t number;  // its place among the probes
    Answer answer;
};

struct Probed {
    std::optional<Suspect> suspect;
    std::optional<Failure> failure;  // the first probe that failed convincingly, or else the worst
    std::vector<ProbeAnswer> answers;
    bool is_complete = false;  // false if a limit cut it short
};

// Runs the exercise's public probes, from small to large, and matches the answers to a mistake.
Probed probe(Subject& subject);

}  // namespace lookback
