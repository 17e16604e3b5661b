#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/classroom/grade.hpp"
#include "judge/classroom/rosters/class_table.hpp"

namespace lookback {

// Whose grade belongs in each student's row of a gradebook.
struct GradebookRows {
    std::vector<const Grade*> grades;  // null where there is none
    std::vector<bool> unclear;         // the row could be several students'
    std::vector<std::string> notes;    // on each grade that has no row, or got one by name alone
};

GradebookRows match_gradebook_rows(const ClassTable& table, std::span<const Grade> grades);

}  // namespace lookback
