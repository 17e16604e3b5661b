#pragma once

#include <optional>
#include <vector>

#include "checker/diagnosis.hpp"
#include "judge/fuzzing/subject.hpp"
#include "judge/grading/result.hpp"

namespace lookback {

// A case that failed, and what its process had been asked before.
struct Failure {
    Case input;
    Answer answer;
    std::vector<Case> earlier;
};

struct Probed {
    std::optional<Suspect> suspect;
    std::optional<Failure> failure;  // the first probe that failed
};

// The seed of everything that a student may be shown.
inline constexpr std::string_view public_seed = "lookback public probes";

// Runs a fixed set of public cases, from small to large, and matches the answers to a mistake.
Probed probe(Subject& subject);

Diagnosis diagnosis_of(const Suspect& suspect);

}  // namespace lookback
