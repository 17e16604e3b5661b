#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/grade.hpp"

// The teacher's decisions for `grade`, which they keep in a table of their own.
namespace lookback {

class Gradebook;

struct AdjustmentRow {
    std::string id;  // or the student's name, for work that carries no id
    Adjustment adjustment;
    std::size_t line = 0;
};

// From a table with the columns id, score and perhaps note. Throws InputError, naming the line.
std::vector<AdjustmentRow> read_adjustments(std::string_view bytes);

// `gradebook`, which may be null, knows more of the students' ids, and those who handed nothing in;
// an adjustment for one of them adds a grade at the end. Gives notes on rows that are nobody's.
// Throws InputError for a row that could be several students', or a student with two rows.
std::vector<std::string> apply_adjustments(std::span<const AdjustmentRow> rows,
                                           const Gradebook* gradebook, std::vector<Grade>& grades);

}  // namespace lookback
