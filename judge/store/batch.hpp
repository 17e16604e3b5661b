#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/grader.hpp"
#include "judge/grading/submission.hpp"

namespace lookback {

struct BatchOptions {
    unsigned jobs = 1;
    std::optional<std::string> database_url;  // queue the work there, for `lookback worker`
    bool regrade = false;                     // ignore the results of earlier runs
};

// Grades a class and keeps its order. Identical sources are graded once, and not at all if an
// earlier run kept their result. Calls to `progress` never overlap; it may be empty.
std::vector<Graded> grade_all(
    std::vector<Submission> submissions, const Grader& grader, const BatchOptions& options,
    const std::function<void(std::size_t done, std::size_t total)>& progress);

}  // namespace lookback
