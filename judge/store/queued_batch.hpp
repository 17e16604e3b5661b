#pragma once

#include <functional>
#include <span>

#include "judge/store/batch.hpp"

namespace lookback {

// Takes the result for the source at an index.
using ResultSink = std::function<void(std::size_t, const Result&)>;

// Queues the sources in the database of `options`, and waits for workers to grade them all.
void grade_through_queue(std::span<const Source* const> sources, const Grader& grader,
                         const BatchOptions& options, const ResultSink& deliver);

}  // namespace lookback
