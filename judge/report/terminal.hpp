#pragma once

#include <span>
#include <string>

#include "judge/classroom/grade.hpp"

namespace lookback {

// What needs a person, the details of each way to fail, a table of all the grades, and one line on
// the class. One submission alone gets only its details and its row.
std::string grades_text(const Exercise& exercise, std::span<const Grade> grades, bool colour);

}  // namespace lookback
