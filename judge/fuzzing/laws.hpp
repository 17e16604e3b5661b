#pragma once

#include <string_view>
#include <vector>

#include "judge/fuzzing/subject.hpp"
#include "judge/grading/result.hpp"

namespace lookback {

// What holds for every right answer, whatever its numbers.
struct Law {
    std::string_view id;
    std::string_view statement;
};

inline constexpr Law repeatable_law{"repeatable", "the same input gives the same output"};

// The laws that the submission breaks on the trial's case, or on close relatives of it.
std::vector<Law> broken_laws(Subject& subject, const Trial& trial);

}  // namespace lookback
