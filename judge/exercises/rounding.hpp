// What rounding may excuse. A case's noise is the most that any entry of a member of its answer
// moves when the case's floats are nudged in their last digits. A sound method's error is a small
// multiple of that, so the case allows such a multiple on top of the tolerance.
#pragma once

#include <span>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// A search that runs until something fails would find the rare case whose noise a few nudges miss,
// so its findings get more. A probe decides no grade, so it gets fewer.
enum class Scrutiny { of_a_probe, of_a_suite, of_a_finding };

// Gives each case that has an answer its allowances. An unstable case loses its answer instead: one
// whose answer changes its shape when nudged, or is itself mere rounding, as the inverse of a
// singular matrix is. Sound code may well raise an error on those.
void allow_for_rounding(const Exercise& exercise, std::span<SolvedCase> cases, Scrutiny scrutiny);

// Whether the answer fails the case by more than rounding excuses. Unless it is right within the
// tolerance alone, this measures the case's allowances if they are not known yet.
bool fails_beyond_rounding(const Exercise& exercise, SolvedCase& test, const Answer& answer);

}  // namespace lookback
