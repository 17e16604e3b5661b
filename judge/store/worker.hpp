#pragma once

#include <chrono>
#include <string>

#include "judge/sandbox/settings.hpp"

namespace lookback {

struct WorkerOptions {
    std::string database_url;
    unsigned jobs = 1;
    std::chrono::seconds lease{};
    Containment containment;
};

inline constexpr std::chrono::seconds default_lease{10};

// `lookback worker`: grades queued submissions until SIGINT or SIGTERM, then finishes those that
// are running. Call it before starting any thread. Throws if it cannot grade the class's suite, or
// cannot reach the database at the start.
void run_worker(const WorkerOptions& options);

}  // namespace lookback
