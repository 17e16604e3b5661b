#include <fmt/core.h>

#include <map>
#include <utility>

#include "judge/store/job_grader.hpp"
#include "judge/store/records.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/stored_batch.hpp"
#include "judge/store/worker_pool.hpp"
#include "judge/support/crypto.hpp"

namespace lookback {
namespace {

constexpr std::size_t jobs_per_transaction = 32;
// The jobs of one run stand this far apart, so that students and other runs get turns between.
constexpr std::chrono::milliseconds time_between_batch_turns{1000};
constexpr std::chrono::milliseconds abandoned_after = std::chrono::days(7);
constexpr std::chrono::seconds time_before_reporting_a_stall{3};

class QueuedBatch {
public:
    explicit QueuedBatch(Database& database) : database_(database) {}

    void add(std::span<const KeyedSource> sources, NewJob job) {
        // Clears away the submissions of runs that were interrupted long ago.
        database_.write(
            "DELETE FROM submissions WHERE batch IS NOT NULL AND submitted_at < {now} - $1",
            {abandoned_after.count()});
        for (std::size_t first = 0; first < sources.size(); first += jobs_per_transaction) {
            awaited_.merge(database_.write([&](Transaction& transaction) {
                std::map<SubmissionId, std::size_t> added;
                const std::size_t end = std::min(first + jobs_per_transaction, sources.size());
                for (std::size_t index = first; index < end; ++index) {
                    job.language = sources[index].source->language;
                    job.submission =
                        insert_submission(transaction, {Mode::submit, *sources[index].source},
                                          {.exercise = job.exercise, .batch = name_});
                    job.delay = index * time_between_batch_turns;
                    enqueue(transaction, job);
                    added[job.submission] = index;
                }
                return added;
            }));
        }
    }

    bool is_done() const { return awaited_.empty(); }

    // Delivers the finished submissions and takes them out of the database. False if none was.
    bool collect(const ResultSink& deliver) {
        const SqlRows rows = database_.read(
            "SELECT id, result FROM submissions WHERE batch = $1 AND verdict IS NOT NULL", {name_});
        if (rows.empty()) {
            return false;
        }
        for (const SqlRow& row : rows) {
            if (const auto awaited = awaited_.extract(row.integer(0))) {
                deliver(awaited.mapped(),
                        decode_result(row.text(1), std::to_string(awaited.key())));
            }
        }
        database_.write(
            [&](Transaction& transaction) {
                for (const SqlRow& row : rows) {
                    transaction.post("DELETE FROM submissions WHERE id = $1", {row.integer(0)});
                }
            },
            Durability::lazy);
        return true;
    }

    // Says so, once, if no worker is taking the batch's jobs.
    void report_missing_workers() {
        const SqlRows rows = database_.read(
            "SELECT s.language, COUNT(*), COUNT(worker) + COUNT(verdict) "
            "FROM submissions s LEFT JOIN jobs ON submission = id "
            "WHERE batch = $1 GROUP BY s.language ORDER BY s.language",
            {name_});
        if (rows.empty()) {
            throw JudgeFault("the queued submissions are gone from the database; grade them again");
        }
        std::string waiting;
        for (const SqlRow& row : rows) {
            if (row.integer(2) != 0) {
                return;
            }
            waiting +=
                fmt::format("{}{} {}", waiting.empty() ? "" : ", ", row.integer(1), row.text(0));
        }
        if (std::exchange(last_reported_, waiting) != waiting) {
            tell_operator(fmt::format(
                "waiting for a worker to take {}; `lookback worker --database URL` starts one",
                waiting));
        }
    }

private:
    Database& database_;
    const std::string name_ = random_token();
    std::map<SubmissionId, std::size_t> awaited_;  // each with its place among the sources
    std::string last_reported_;
};

}  // namespace

void grade_through_queue(std::span<const KeyedSource> sources, const Grader& grader,
                         const BatchOptions& options, const ResultSink& deliver) {
    Database database(options.database_url.value_or(""));
    const SuiteRecord record(grader);
    const std::string& suite = record.id();
    prepare_class_tables(database, [&](Transaction& transaction) { record.publish(transaction); });
    // The caller's grader outlives the pool, so this pointer need not own it.
    const GraderPointer own(GraderPointer(), &grader);
    JobGrader job_grader(database, grader.settings().containment, options.jobs, {{suite, own}});
    // No other machine can reach a file, so its jobs are graded here.
    const WorkerPool pool(database, options_for(database, database.is_file() ? options.jobs : 0),
                          std::ref(job_grader));
    QueuedBatch batch(database);
    batch.add(sources,
              {.exercise = grader.exercise().name,
               .suite = suite,
               .reuse = options.regrade ? Reuse::replace_kept_result : Reuse::kept_result});

    Notifier& notifier = database.notifier(Event::job_done);
    ThrottledLog log;
    auto last_progress = std::chrono::steady_clock::now();
    while (!batch.is_done()) {
        const auto seen = notifier.count();
        try {
            const auto now = std::chrono::steady_clock::now();
            if (batch.collect(deliver)) {
                last_progress = now;
                continue;
            }
            if (now - last_progress > time_before_reporting_a_stall) {
                last_progress = now;
                batch.report_missing_workers();
            }
        } catch (const ConnectionLost& outage) {
            log.report(outage);
        }
        notifier.wait(seen, {});
    }
}

}  // namespace lookback
