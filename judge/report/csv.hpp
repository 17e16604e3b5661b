#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/classroom/grade.hpp"

namespace lookback {

// A table that a spreadsheet opens as UTF-8, and in which no cell can become a formula.
// The first row is the header.
std::string csv_table(std::span<const std::vector<std::string>> rows);

// One row for each student.
std::string grades_csv(const Exercise& exercise, std::span<const Grade> grades);

}  // namespace lookback
