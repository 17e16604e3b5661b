#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "judge/grading/grader.hpp"
#include "judge/store/database.hpp"
#include "judge/store/people.hpp"
#include "judge/store/submissions.hpp"

namespace lookback {

// Everything that the web judge keeps, and the workers that grade it.
//
// Any number of threads may share one. Calls block on the database, and throw JudgeFault while it
// is out of reach; they work again once it is back.
class Store {
public:
    // Opens `database_url`, or else the class's file in the state folder, and makes the suite
    // and limits of `grader` those of every worker. `workers` threads of this process grade too.
    // `grader` must outlive the store. Throws InputError for a bad URL.
    Store(const std::optional<std::string>& database_url, const Grader& grader, unsigned workers);
    // Waits for the submissions that its threads are grading. The rest stay queued.
    ~Store();

    People& people();
    Submissions& submissions();

    // For long polling: returns at once, and calls `then` exactly once, on a thread of the store,
    // when the submission is done or `patience` has run out. `then` must be quick and not throw.
    void when_done(SubmissionId id, std::chrono::milliseconds patience, std::function<void()> then);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lookback
