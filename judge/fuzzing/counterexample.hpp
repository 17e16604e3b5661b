#pragma once

#include <optional>
#include <vector>

#include "judge/fuzzing/probing.hpp"

namespace lookback {

enum class Recurs { alone, after_earlier_calls, not_always };

struct Counterexample {
    Trial trial;  // its message says so if the case does not fail alone
    Recurs recurs = Recurs::alone;
    std::vector<Case> earlier;  // the calls that it needs first
};

// Shrinks a failure, and finds out whether it fails in a new process too. A suspect that explains
// the submission stands in for it while shrinking, which saves most of the runs.
Counterexample pin_down(Subject& subject, const Failure& failure,
                        const std::optional<Suspect>& suspect);

}  // namespace lookback
