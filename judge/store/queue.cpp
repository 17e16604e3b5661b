#include "judge/store/queue.hpp"

#include <fmt/core.h>

#include "judge/store/records.hpp"

namespace lookback {
namespace {

// `suite` is the one that gave the result.
void store_result(Transaction& transaction, SubmissionId id, const Result& result,
                  const std::optional<std::string>& suite) {
    transaction.post(
        "UPDATE people SET revision = revision + 1 "
        "WHERE id = (SELECT person FROM submissions WHERE id = $1)",
        {id});
    transaction.announce(Event::job_done);
    if (result.verdict == Verdict::JE &&
        !transaction.run("SELECT 1 FROM submissions WHERE id = $1 AND score IS NOT NULL", {id})
             .empty()) {
        return;
    }
    transaction.post(
        "UPDATE submissions SET result = $1, tests = (SELECT tests FROM suites WHERE id = $2) "
        "WHERE id = $3",
        {encode_result(result, std::to_string(id)), suite, id});
    store_outcome(transaction, id, result);
    if (result.verdict == Verdict::AC) {
        transaction.post(
            "INSERT INTO progress AS own (exercise, person, walkthrough) "
            "SELECT exercise, person, 'passed' FROM submissions "
            "WHERE id = $1 AND mode = 'submit' AND person IS NOT NULL "
            "ON CONFLICT (exercise, person) DO UPDATE SET walkthrough = 'passed' "
            "WHERE own.walkthrough IS NULL",
            {id});
    }
}

// Moves the student's other jobs behind all that is queued now, so that one student's slow
// submissions cannot keep everybody else waiting.
void end_turn(Transaction& transaction, PersonId student) {
    transaction.post(
        "UPDATE jobs SET turn = {now} WHERE submission IN (SELECT submission FROM jobs "
        "WHERE person = $1 AND worker IS NULL AND turn < {now} {lock_free})",
        {student});
    transaction.announce(Event::job_queued);
}

// Of a student's jobs only the oldest can be claimed. Two workers that look at the same moment then
// compete for one row, and cannot each take a job of that student's.
constexpr std::string_view claim_query = R"(
    UPDATE jobs SET worker = $1, lease_end = {now} + $2, attempt = attempt + 1
    WHERE submission = (
        SELECT submission FROM jobs job
        WHERE worker IS NULL
          AND $3 LIKE '%,' || language || ',%'
          AND $4 NOT LIKE '%,' || suite || ',%'
          AND (mode = 'run' OR CAST($5 AS BIGINT) = 0)
          AND (one_at_a_time = 0 OR NOT EXISTS (
              SELECT 1 FROM jobs other
              WHERE other.person = job.person AND other.mode = job.mode
                AND (other.worker IS NOT NULL OR (
                  other.submission < job.submission AND $3 LIKE '%,' || other.language || ',%'
                  AND $4 NOT LIKE '%,' || other.suite || ',%'))))
        ORDER BY turn, submission LIMIT 1 {lock_free})
    RETURNING submission, attempt, losses, suite, reuse, mode)";

}  // namespace

void enqueue(Transaction& transaction, const NewJob& job) {
    transaction.post(
        "INSERT INTO jobs (submission, exercise, person, one_at_a_time, language, suite, reuse, "
        "turn, mode) VALUES ($1, $2, $3, $4, $5, $6, $7, {now} + $8, $9)",
        {job.submission, job.exercise, job.person, job.one_at_a_time, to_string(job.language),
         job.suite, static_cast<int>(job.reuse), job.delay.count(), to_string(job.mode)});
    transaction.announce(Event::job_queued);
}

std::optional<Job> Queue::claim(const Claimant& claimant) {
    std::vector<std::string> languages;
    for (const Language language : claimant.languages) {
        languages.emplace_back(to_string(language));
    }
    // If a power cut undoes a claim, the job is just queued again.
    const SqlRows claimed =
        database_.write(claim_query,
                        {claimant.worker, claimant.lease.count(), as_sql_list(languages),
                         as_sql_list(claimant.refused_suites), claimant.takes_only_runs},
                        Durability::lazy);
    if (claimed.empty()) {
        return std::nullopt;
    }
    const SqlRow& row = claimed.front();
    return Job{row.integer(0),         claimant.worker, row.integer(1),
               row.integer(2),         row.text(3),     static_cast<Reuse>(row.integer(4)),
               mode_named(row.text(5))};
}

void Queue::renew(WorkerId worker, const std::vector<SubmissionId>& held,
                  std::chrono::milliseconds lease) {
    database_.write(
        [&](Transaction& transaction) {
            for (const SubmissionId id : held) {
                transaction.run(
                    "UPDATE jobs SET lease_end = {now} + $1 WHERE submission = $2 AND worker = $3",
                    {lease.count(), id, worker});
            }
        },
        Durability::lazy);
}

bool Queue::finish(const Job& job, const Result& result) {
    return database_.write([&](Transaction& transaction) {
        const SqlRows ended = transaction.run(
            "DELETE FROM jobs WHERE submission = $1 AND worker = $2 AND attempt = $3 "
            "RETURNING person, one_at_a_time",
            {job.submission, job.worker, job.attempt});
        if (ended.empty()) {
            return false;
        }
        store_result(transaction, job.submission, result, job.suite);
        if (ended.front().integer(1) != 0) {
            end_turn(transaction, ended.front().integer(0));
        }
        return true;
    });
}

void Queue::put_back(const Job& job) {
    database_.write([&](Transaction& transaction) {
        transaction.run(
            "UPDATE jobs SET worker = NULL, lease_end = NULL "
            "WHERE submission = $1 AND worker = $2 AND attempt = $3",
            {job.submission, job.worker, job.attempt});
        transaction.announce(Event::job_queued);
    });
}

std::vector<WorkerId> Queue::busy_workers() {
    std::vector<WorkerId> workers;
    for (const SqlRow& row :
         database_.read("SELECT DISTINCT worker FROM jobs WHERE worker IS NOT NULL")) {
        workers.push_back(row.integer(0));
    }
    return workers;
}

void Queue::shorten_leases(WorkerId worker, std::chrono::milliseconds grace) {
    database_.write(
        "UPDATE jobs SET lease_end = {now} + $1 WHERE submission IN ("
        "SELECT submission FROM jobs WHERE worker = $2 AND lease_end > {now} + $1 {lock_free})",
        {grace.count(), worker}, Durability::lazy);
}

void Queue::reclaim_expired() {
    database_.write([&](Transaction& transaction) {
        for (const SqlRow& job :
             transaction.run("UPDATE jobs SET worker = NULL, lease_end = NULL, losses = losses + 1 "
                             "WHERE submission IN (SELECT submission FROM jobs "
                             "WHERE worker IS NOT NULL AND lease_end <= {now} {lock_free}) "
                             "RETURNING submission, losses")) {
            if (job.integer(1) < losses_to_give_up) {
                transaction.announce(Event::job_queued);
                continue;
            }
            transaction.run("DELETE FROM jobs WHERE submission = $1", {job.integer(0)});
            store_result(transaction, job.integer(0),
                         judge_error(fmt::format("The judge stopped {} times while grading this "
                                                 "submission, and has given up on it.",
                                                 job.integer(1))),
                         std::nullopt);
        }
    });
}

}  // namespace lookback
