#pragma once

#include <span>
#include <vector>

#include "judge/classroom/grade.hpp"
#include "judge/classroom/student_work.hpp"

namespace lookback {

// One grade for each of the students, in their order. `graded` has all of their attempts, in the
// same order.
std::vector<Grade> class_grades(std::span<const StudentWork> students, std::vector<Graded> graded,
                                double late_penalty);

}  // namespace lookback
