#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "checker/clue.hpp"
#include "judge/exercises/trial.hpp"

namespace lookback {

struct Explanation {
    std::optional<Diagnosis> diagnosis;
    std::optional<Trial> counterexample;
    std::vector<Clue> clues;
    std::string behaviour;  // as in Result
};

// Names the mistake of a submission that got WA or RE, and finds a small case on which it fails.
// Runs public cases only, so all of the result may be shown to its author. The same behaviour gives
// the same result. Gives up at the first TLE, MLE or OLE.
// `warm` saves starting a process. It must have seen no hidden case.
Explanation explain_failure(const Exercise& exercise, const Runnable& runnable,
                            std::span<const std::string_view> failed_groups,
                            Runner* warm = nullptr);

// The answer to a public case on which the submission makes a forbidden call, if there is one.
std::optional<Answer> find_forbidden_call(const Exercise& exercise, const Runnable& runnable);

}  // namespace lookback
