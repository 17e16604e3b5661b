#pragma once

#include <vector>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/exercises/exercise.hpp"

namespace lookback {

// The sources of a package's two validators: Lookback's own parser and checker, and a file that
// gives them the exercise's signature and tolerance.
std::vector<ZipMember> kattis_validators(const Exercise& exercise);

}  // namespace lookback
