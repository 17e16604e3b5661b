#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/grade.hpp"

// What needs a person: every JE, and every zero where the code never gave an answer. A
// forbidden call has a list of its own, in class_figures.hpp.
namespace lookback {

// The line of a result's message that says what went wrong. A compiler names the first error first,
// and a traceback ends with it. This only sorts and shortens messages; it never decides a verdict.
std::string_view telling_line(const Result& result);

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
