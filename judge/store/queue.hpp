#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/store/database.hpp"
#include "judge/store/submissions.hpp"

// The life of a job:
//
//   enqueue -> queued -> claim -> running -> finish -> gone, and its submission has a result
//                ^                   |
//                +-- put_back, or the lease runs out (a loss)
//
// Each claim has a new attempt number, and only the worker with the latest one can finish. So a
// submission may be graded twice, but gets one result. Leases go by the database's clock.
namespace lookback {

using WorkerId = std::int64_t;

// A job that has lost this many workers is graded with no other in its process, so that if it is
// what kills them, other jobs do not lose their workers too.
inline constexpr int losses_to_run_alone = 2;
// A job that has lost this many ends as JE.
inline constexpr int losses_to_give_up = 6;

// What a job has to do with kept results. The numbers are stored.
enum class Reuse { none = 0, kept_result = 1, replace_kept_result = 2 };

struct NewJob {
    SubmissionId submission = 0;
    Language language = Language::python;
    Mode mode = Mode::submit;
    std::string exercise;
    std::optional<PersonId> person;
    bool one_at_a_time = false;  // it waits while its person has another of its mode running
    std::string suite;
    Reuse reuse = Reuse::none;
    std::chrono::milliseconds delay{};  // it stands in line as if it had come this much later
};

struct Job {
    SubmissionId submission = 0;
    WorkerId worker = 0;
    std::int64_t attempt = 0;
    std::int64_t losses = 0;
    std::string suite;
    Reuse reuse = Reuse::none;
    Mode mode = Mode::submit;
};

struct Claimant {
    WorkerId worker = 0;
    std::chrono::milliseconds lease{};
    std::vector<Language> languages;
    std::vector<std::string> refused_suites;
    bool takes_only_runs = false;
};

void enqueue(Transaction& transaction, const NewJob& job);

class Queue {
public:
    explicit Queue(Database& database) : database_(database) {}

    // The queued job with the earliest turn, of those that this worker can grade. A student's
    // attempts are graded one at a time and in order, and so are their runs, beside those.
    std::optional<Job> claim(const Claimant& claimant);

    void renew(WorkerId worker, const std::vector<SubmissionId>& held,
               std::chrono::milliseconds lease);

    // Stores the result and ends the job, as one. False if the job is no longer this attempt's.
    // A JE never replaces a score, so a regrade that fails changes no grade.
    bool finish(const Job& job, const Result& result);

    // Hands the job to the next worker, without counting a loss.
    void put_back(const Job& job);

    std::vector<WorkerId> busy_workers();

    // Ends the worker's leases within `grace`, unless it renews them.
    void shorten_leases(WorkerId worker, std::chrono::milliseconds grace);

    // Queues again, or gives up, each job whose lease has run out.
    void reclaim_expired();

private:
    Database& database_;
};

}  // namespace lookback
