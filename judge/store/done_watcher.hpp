#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "judge/store/database.hpp"
#include "judge/store/submissions.hpp"

namespace lookback {

// One thread and one query serve everybody who waits for a result.
class DoneWatcher {
public:
    explicit DoneWatcher(Database& database);

    // See Store::when_done. Whoever still waits when the watcher ends is called then.
    void when_done(SubmissionId id, std::chrono::milliseconds timeout, std::function<void()> then);

private:
    struct Waiter {
        SubmissionId id;
        std::chrono::steady_clock::time_point deadline;
        std::function<void()> then;
    };

    void watch(const std::stop_token& stop);
    void wake_finished_waiters(std::list<Waiter>& waiters);

    Database& database_;
    std::mutex mutex_;
    std::list<Waiter> arrivals_;
    std::jthread thread_;
};

}  // namespace lookback
