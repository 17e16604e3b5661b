#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <vector>

#include "judge/store/operator_log.hpp"
#include "judge/store/queue.hpp"
#include "judge/store/worker.hpp"

namespace lookback {

// Grades one job. If it gives nothing, the pool takes no more jobs of that suite. If it throws
// ConnectionLost it is called again, and any other exception makes the result JE.
using JobHandler = std::function<std::optional<Result>(const Job&, const Work&)>;

struct PoolOptions {
    // How many attempts it grades at once. With none, it only reclaims the jobs of vanished
    // workers.
    unsigned threads = 1;
    std::vector<Language> languages{all_languages.begin(), all_languages.end()};
    std::chrono::milliseconds lease = default_lease;
    bool announces_languages = false;  // to the servers of other processes
};

// For the threads inside `serve` or `grade`. On a file they take every language, so that one which
// this machine lacks is JE and does not wait for ever.
PoolOptions options_for(const Database& database, unsigned threads);

// One worker: long-lived threads that take jobs from the queue, and one that renews their leases
// and requeues the jobs of dead workers. Some threads are always left for runs, so that slow
// attempts never hold those up. It outlasts any outage of the database.
class WorkerPool {
public:
    WorkerPool(Database& database, const PoolOptions& options, JobHandler handler);
    // Finishes the jobs that are running.
    ~WorkerPool();

private:
    void take_jobs(const std::stop_token& stop);
    std::optional<Job> next_job(const std::stop_token& stop);
    void process_job(const Job& job, const std::stop_token& stop);
    std::optional<Result> handle(const Job& job);
    void maintain_leases(const std::stop_token& stop);
    void announce_if_due();
    bool retry_until_done(const std::function<void()>& step, const std::stop_token& stop);

    Database& database_;
    Queue queue_;
    JobHandler handler_;
    ThrottledLog log_;
    std::atomic<unsigned> attempts_left_;  // how many more it may take now

    // One thread at a time looks for a job, and keeps this while grading one that must run alone.
    std::mutex claiming_;

    // Guards the refused suites in `claimant_`. It is held throughout a claim, which could
    // otherwise take back a job that another thread has just refused.
    std::mutex refusals_;
    Claimant claimant_;

    std::mutex mutex_;  // guards `held_`
    std::condition_variable job_released_;
    std::multiset<SubmissionId> held_;

    // Used by `lease_thread_` alone. Empty if the pool announces nothing.
    std::optional<std::chrono::steady_clock::time_point> next_announcement_;

    std::jthread lease_thread_;
    std::vector<std::jthread> threads_;
};

}  // namespace lookback
