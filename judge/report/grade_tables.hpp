#pragma once

#include <span>
#include <string>

#include "judge/classroom/grade.hpp"
#include "judge/report/terminal_table.hpp"

// The terminal's tables.
namespace lookback {

Paint paint_of(Verdict verdict);

// A row for each student. A part's column has its number, since names would make the rows too wide.
// Very many parts share one column.
std::string grade_table(const Exercise& exercise, std::span<const Grade> grades, bool colour);

// A row for each part: how the class did on it, or the one student. Empty if there are no parts.
std::string part_table(const Exercise& exercise, std::span<const Grade> grades, bool colour);

}  // namespace lookback
