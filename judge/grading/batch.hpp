// Grading many submissions: which of them are the same, in what order they go, and on which
// threads.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "judge/grading/grader.hpp"
#include "judge/grading/submission.hpp"

namespace lookback {

struct KeyedSource {
    const Source* source;
    std::string key;  // its Grader::result_key
};

// Takes the result for the source at an index. Any thread may call it.
using ResultSink = std::function<void(std::size_t, const Result&)>;

// Delivers one result for each source: from this machine, from workers, or from an earlier run.
using GradeSources = std::function<void(std::span<const KeyedSource>, const ResultSink&)>;

// Grades a class and keeps its order. Identical sources are graded once. Calls to `progress` never
// overlap.
std::vector<Graded> grade_all(
    std::vector<Submission> submissions, const Grader& grader, const GradeSources& grade_sources,
    const std::function<void(std::size_t done, std::size_t total)>& progress);

// Starts the sources in their order, `jobs` at a time.
void grade_on_threads(std::span<const KeyedSource> sources, const Grader& grader, unsigned jobs,
                      const ResultSink& deliver);

}  // namespace lookback
