#pragma once

#include <vector>

#include "judge/fuzzing/probing.hpp"

namespace lookback {

inline constexpr Law repeatable_law{"repeatable", "the same input gives the same output"};

// The laws that the submission breaks on the failure's case, or on close relatives of it: the
// exercise's own, and the two that hold for every exercise.
std::vector<Law> broken_laws(Subject& subject, const Failure& failure);

}  // namespace lookback
