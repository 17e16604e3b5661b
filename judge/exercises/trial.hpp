#pragma once

#include <string>

#include "judge/exercises/arguments.hpp"
#include "judge/exercises/exercise.hpp"

namespace lookback {

// One public case, with everything the submission did on it. A counterexample is one that failed.
struct Trial {
    Arguments input;
    Output expected;
    Output got;  // as it was returned, and with no members if it gave no numbers
    Verdict verdict = Verdict::AC;
    std::string message;  // why it failed
    std::string printed;
    // From the checker. Results that 0.2.0 stored lack it until `mark_wrong_places`.
    std::optional<WrongPlaces> wrong;

    // For an entry of the expected member with that index, by its place in row order.
    bool is_wrong_at(std::size_t member, std::size_t place) const;
    // Of the input and both results.
    std::size_t number_count() const;
};

inline constexpr const char* wrong_places_name = "_wrong";

// In JSON these stand beside the arguments, so no argument may have such a name.
inline bool is_trial_member(std::string_view name) {
    return name == "expected" || name == "got" || name == "verdict" || name == "message" ||
           name == "printed" || name == wrong_places_name;
}

// Judges the answer to a public case. The trial's text is printable and of bounded length.
Trial make_trial(const Exercise& exercise, const SolvedCase& test, const Answer& answer);

// If the submission crashed on the trial's case, adds where and why, from a rerun with checks on.
void add_crash_site(Trial& trial, const Runnable& runnable, const Input& input,
                    const Limits& limits);

// Fills in `wrong` where a stored trial lacks it.
void mark_wrong_places(Trial& trial, const Checker& checker);

// A trial with more numbers than this is neither stored nor sent.
inline constexpr std::size_t most_trial_numbers = 20'000;

}  // namespace lookback
