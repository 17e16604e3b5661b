// The two ways to grade a class's sources so that their results outlast the run.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/grading/batch.hpp"

namespace lookback {

struct BatchOptions {
    unsigned jobs = 1;
    std::optional<std::string> database_url;  // queue the work there, for `lookback worker`
    bool regrade = false;                     // ignore the results of earlier runs
};

// Grades on this machine, but not what an earlier run kept in the state folder.
void grade_through_cache(std::span<const KeyedSource> sources, const Grader& grader,
                         const BatchOptions& options, const ResultSink& deliver);

// Queues the sources in the database of `options`, and waits for workers to grade them all.
void grade_through_queue(std::span<const KeyedSource> sources, const Grader& grader,
                         const BatchOptions& options, const ResultSink& deliver);

}  // namespace lookback
