#include "judge/store/submissions.hpp"

#include <fmt/format.h>

#include "judge/store/queue.hpp"
#include "judge/store/records.hpp"

namespace lookback {
namespace {

// A person's next job is queued as if it had come this long after their last. Other people's jobs
// that arrive within that time go first, and later ones do not, so nobody waits for ever.
constexpr std::int64_t milliseconds_between_turns = 30'000;

// A regrade stands this far back in line, so that students' new work always goes first.
constexpr std::chrono::milliseconds regrade_delay = std::chrono::days(1);

// Keeps a reply, and a statement's time in the database, small.
constexpr std::size_t ids_per_statement = 1000;

// The index submission_summaries holds all of these columns, so no large row is read.
std::string summary_query(std::string_view condition) {
    return fmt::format(R"(
        SELECT s.id, COALESCE(people.joined_to, people.id), s.exercise, s.mode, s.language,
               s.submitted_at, s.request_id, s.verdict, s.score, s.diagnosis, s.outcome_checksum,
               jobs.submission, jobs.worker, s.tests
        FROM submissions s JOIN people ON people.id = s.person
        LEFT JOIN jobs ON jobs.submission = s.id WHERE {} ORDER BY s.id)",
                       condition);
}

void read_outcome(const SqlRow& row, SubmissionSummary& summary) {
    summary.language = recognised(language_named(row.text(4)));
    if (row.is_null(7) && summary.has_job) {
        summary.stage = row.is_null(12) ? Stage::queued : Stage::running;
        return;
    }
    summary.stage = Stage::done;
    summary.verdict = recognised(verdict_named(row.text(7)));
    if (!row.is_null(8)) {
        summary.score = from_hundredths(row.integer(8));
    }
    summary.mistakes = decode_mistakes(row.text_or_null(9).value_or(""));
    if (row.text(10) != outcome_checksum(summary)) {
        // If the damage turned a submit into a run, the grade would silently lose that attempt. So
        // it becomes a submit again, and shows as JE.
        SubmissionSummary as_attempt = summary;
        as_attempt.mode = Mode::submit;
        summary.mode = row.text(10) == outcome_checksum(as_attempt) ? Mode::submit : summary.mode;
        summary.mark_damaged();
    }
}

// Calls `use` with parts of the list as JSON, for {list_1} in SQL.
void in_parts(std::span<const SubmissionId> ids, const auto& use) {
    for (std::size_t first = 0; first < ids.size(); first += ids_per_statement) {
        const auto part = ids.subspan(first, std::min(ids_per_statement, ids.size() - first));
        use(fmt::format("[{}]", fmt::join(part, ",")));
    }
}

}  // namespace

std::string_view to_string(Stage stage) {
    return stage == Stage::queued ? "queued" : stage == Stage::running ? "running" : "done";
}

void SubmissionSummary::mark_damaged() {
    damaged = true;
    stage = Stage::done;
    verdict = Verdict::JE;
    score.reset();
    mistakes.clear();
}

SubmissionSummary Submissions::summary_in(const SqlRow& row) const {
    SubmissionSummary summary{.id = row.integer(0),
                              .person = row.integer(1),
                              .exercise = row.text(2),
                              .has_job = !row.is_null(11)};
    try {
        summary.mode = mode_named(row.text(3));
        summary.submitted_at = row.integer(5);
        summary.request_id = row.text_or_null(6);
        read_outcome(row, summary);
        const auto suite = suites_.find(summary.exercise);
        summary.outdated = summary.verdict.value_or(Verdict::JE) != Verdict::JE &&
                           suite != suites_.end() && row.text_or_null(13) != suite->second.tests;
    } catch (const DamagedData&) {
        summary.mark_damaged();
    }
    return summary;
}

const std::string& Submissions::stored_suite(Transaction& transaction,
                                             const std::string& exercise) const {
    const ServedSuite& suite = suites_.at(exercise);
    if (transaction.run("SELECT 1 FROM suites WHERE id = $1", {suite.id}).empty()) {
        suite.publish(transaction);
    }
    return suite.id;
}

std::optional<SubmissionId> Submissions::add(const NewSubmission& submission,
                                             std::size_t most_pending) {
    const PersonId person = submission.person;
    const Mode mode = submission.work.mode;
    return database_.write([&](Transaction& transaction) -> std::optional<SubmissionId> {
        // This locks the person's row, so two of their requests cannot both take the last place.
        count_revision(transaction, person);
        const SqlRow state =
            transaction
                .run(R"(
            SELECT role,
                   (SELECT MIN(id) FROM submissions WHERE person = $1 AND request_id = $2),
                   (SELECT COUNT(*) FROM jobs WHERE person = $1 AND mode = $4),
                   (SELECT MAX(turn) + $3 - {now} FROM jobs WHERE person = $1 AND mode = $4)
            FROM people WHERE id = $1)",
                     {person, submission.request_id, milliseconds_between_turns, to_string(mode)})
                .at(0);
        const auto earlier_id = state.integer_or_null(1);
        if (earlier_id || static_cast<std::size_t>(state.integer(2)) >= most_pending) {
            return earlier_id;
        }
        const SubmissionId id = insert_submission(transaction, submission.work,
                                                  {.exercise = submission.exercise,
                                                   .person = person,
                                                   .request_id = submission.request_id,
                                                   .arrived_at = submission.arrived_at});
        const std::int64_t delay = std::max<std::int64_t>(state.integer_or_null(3).value_or(0), 0);
        enqueue(transaction, {.submission = id,
                              .language = submission.work.source.language,
                              .mode = mode,
                              .exercise = submission.exercise,
                              .person = person,
                              .one_at_a_time = state.text(0) == "student",
                              .suite = stored_suite(transaction, submission.exercise),
                              .delay = std::chrono::milliseconds(delay)});
        return id;
    });
}

std::optional<SubmissionSummary> Submissions::summary(SubmissionId id) {
    const SqlRows rows = database_.read(summary_query("s.id = $1"), {id});
    return rows.empty() ? std::nullopt : std::optional(summary_in(rows.front()));
}

std::vector<SubmissionSummary> Submissions::of_person(const std::string& exercise,
                                                      PersonId person) {
    std::vector<SubmissionSummary> summaries;
    for (const SqlRow& row :
         database_.read(summary_query("s.exercise = $2 AND s.person IN " + entries_of_1),
                        {person, exercise})) {
        summaries.push_back(summary_in(row));
    }
    return summaries;
}

std::map<PersonId, std::vector<SubmissionSummary>> Submissions::of_everybody(
    const std::string& exercise) {
    std::map<PersonId, std::vector<SubmissionSummary>> summaries;
    for (const SqlRow& row : database_.read(summary_query("s.exercise = $1"), {exercise})) {
        summaries[row.integer(1)].push_back(summary_in(row));
    }
    return summaries;
}

Work Submissions::work(SubmissionId id) {
    return load_work(database_, id);
}

std::map<SubmissionId, Result> Submissions::results(std::span<const SubmissionId> ids) {
    std::map<SubmissionId, Result> results;
    in_parts(ids, [&](const std::string& list) {
        for (const SqlRow& row : database_.read(
                 "SELECT id, result FROM submissions WHERE id IN {list_1} AND result IS NOT NULL",
                 {list})) {
            try {
                results.emplace(row.integer(0),
                                decode_result(row.text(1), std::to_string(row.integer(0))));
            } catch (const DamagedData&) {
                // Left out, so that it costs only its own student a grade.
            }
        }
    });
    return results;
}

std::size_t Submissions::regrade(const std::string& exercise, std::span<const SubmissionId> ids) {
    return database_.write([&](Transaction& transaction) {
        std::size_t queued = 0;
        lock_class(transaction);
        const std::string& suite = stored_suite(transaction, exercise);
        in_parts(ids, [&](const std::string& list) {
            // Without a person, the jobs do not use up their students' places in the queue.
            queued += transaction
                          .run(R"(
                INSERT INTO jobs (submission, exercise, language, reuse, turn, suite)
                SELECT id, exercise, language, 0, {now} + $2, $3
                FROM submissions WHERE id IN {list_1}
                ON CONFLICT DO NOTHING RETURNING submission)",
                               {list, regrade_delay.count(), suite})
                          .size();
        });
        transaction.announce(Event::job_queued);
        return queued;
    });
}

}  // namespace lookback
