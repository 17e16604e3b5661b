#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/grade.hpp"

// What needs a person: every JE, and every zero where the code never gave an answer. A
// forbidden call has a list of its own, in class_figures.hpp.
namespace lookback {

struct ReviewGroup {
    Verdict verdict;
    std::string cause;                // one line of the first student's message
    std::vector<std::size_t> grades;  // places among those that were given
};

// JE first, then the largest group. Leaves out what the teacher has settled with an adjustment,
// what is still waiting, and students who handed nothing in. It reads more of a result than its
// verdict and score only where the score is 0 or missing.
std::vector<ReviewGroup> needs_review(std::span<const Grade> grades);

std::size_t students_in(std::span<const ReviewGroup> groups);

}  // namespace lookback
