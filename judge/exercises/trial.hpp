#pragma once

#include <string>

#include "judge/exercises/arguments.hpp"
#include "judge/exercises/exercise.hpp"

namespace lookback {

// One public case, with everything the submission did on it. A counterexample is one that failed.
struct Trial {
    Arguments input;
    Array expected;
    Numbers got;  // may hold NaN, and may be of any length
    Verdict verdict = Verdict::AC;
    std::string message;  // why it failed
    std::string printed;
};

// In JSON these stand beside the arguments, so no argument may have such a name.
inline bool is_trial_member(std::string_view name) {
    return name == "expected" || name == "got" || name == "verdict" || name == "message" ||
           name == "printed";
}

// Judges the answer to a public case. The trial's text is printable and of bounded length.
Trial make_trial(const Exercise& exercise, const SolvedCase& test, const Answer& answer);

// If the submission crashed on the trial's case, adds where and why, from a rerun with checks on.
void add_crash_site(Trial& trial, const Runnable& runnable, const Input& input,
                    const Limits& limits);

// Whether the entry at `place` in row order is wrong, missing or one too many.
bool is_wrong_at(const Tolerance& tolerance, const Trial& trial, std::size_t place);

}  // namespace lookback
