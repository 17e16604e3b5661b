#pragma once

#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "judge/store/queue.hpp"
#include "judge/store/suites.hpp"

namespace lookback {

// Grades each job with the suite that it names. Any number of threads may share one.
class JobGrader {
public:
    // `own` has the graders that this process has built already, by their suites' ids.
    JobGrader(Database& database, Containment containment, unsigned cores,
              std::map<std::string, GraderPointer> own = {});

    // Throws as load_grader does.
    GraderPointer grader_for(const std::string& suite);

    // Queued work keeps the suite of the server that took it. Where this build cannot make that
    // suite, as after an upgrade, the work is given the one that is served now.
    void take_over_stranded_jobs(const ServedSuites& served);

    // A JobHandler.
    std::optional<Result> operator()(const Job& job, const Work& work);

private:
    Database& database_;
    Containment containment_;
    Cores cores_;
    const std::map<std::string, GraderPointer> own_;
    std::mutex mutex_;
    std::list<std::pair<std::string, GraderPointer>> loaded_;  // the last one used comes first
};

}  // namespace lookback
