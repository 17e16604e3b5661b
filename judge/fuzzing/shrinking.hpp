#pragma once

#include <optional>
#include <vector>

#include "judge/exercises/trial.hpp"
#include "judge/fuzzing/probing.hpp"

namespace lookback {

enum class Recurs { alone, after_earlier_calls, not_always };

// A failure that is as small as it could be made.
struct Shrunk {
    Failure failure;  // `earlier` holds just the calls that it needs first
    Recurs recurs = Recurs::alone;
};

// Shrinks a failure, and finds out whether it fails in a new process too. A suspect that explains
// the submission stands in for it while shrinking, which saves most of the runs.
Shrunk shrink_failure(Subject& subject, const Failure& failure,
                      const std::optional<Suspect>& suspect);

// What is shown of it. The message says so if the case does not fail alone, and where it crashed.
Trial counterexample_of(Subject& subject, const Shrunk& shrunk);

}  // namespace lookback
