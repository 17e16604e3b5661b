#pragma once

#include <string_view>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// For each wrong solution that loses no points on `tests`, draws cases from the seed until one
// catches it, and adds that case. One that survives thousands of draws is left to the audit.
void strengthen(const Exercise& exercise, TestSet& tests, std::string_view seed,
                std::size_t most_entries);

}  // namespace lookback
