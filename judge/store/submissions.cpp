#include "judge/store/submissions.hpp"

#include <fmt/format.h>

#include "judge/store/queue.hpp"
#include "judge/store/records.hpp"

namespace lookback {
namespace {

// Each further job of one person stands this far behind their last. So others' first jobs go
// ahead of it, but only those that arrive meanwhile, and nobody waits for ever.
constexpr std::int64_t milliseconds_between_turns = 30'000;

// A regrade stands this far back in line, so that students' new work always goes first.
constexpr std::chrono::milliseconds regrade_delay = std::chrono::days(1);

// Keeps a reply, and a statement's time in the database, small.
constexpr std::size_t ids_per_statement = 1000;

// The index submission_summaries holds all of these columns, so no large row is read.
std::string summary_query(std::string_view rest) {
    return fmt::format(
        "SELECT s.id, s.person, s.exercise, s.mode, s.language, s.submitted_at, s.request_id, "
        "s.verdict, s.score, s.diagnosis, s.outcome_checksum, jobs.submission, jobs.worker, "
        "CAST(CASE WHEN COALESCE(s.tests, '') <> exercises.tests AND s.verdict <> 'JE' THEN 1 END "
        "AS BIGINT) "
        "FROM submissions s LEFT JOIN jobs ON jobs.submission = s.id "
        "LEFT JOIN exercises ON exercises.name = s.exercise WHERE s.person IS NOT NULL AND {}",
        rest);
}

void read_outcome(const SqlRow& row, SubmissionSummary& summary) {
    summary.language = recognised(language_named(row.text(4)));
    if (row.is_null(7) && summary.has_job) {
        summary.stage = row.is_null(12) ? Stage::queued : Stage::running;
        return;
    }
    summary.stage = Stage::done;
    summary.verdict = recognised(verdict_named(row.text(7)));
    summary.score = row.integer_or_null(8);
    summary.diagnosis = row.text_or_null(9);
    if (row.text(10) != outcome_checksum(summary)) {
        // An attempt whose mode was changed must still show as the student's JE.
        SubmissionSummary as_attempt = summary;
        as_attempt.mode = Mode::submit;
        summary.mode = row.text(10) == outcome_checksum(as_attempt) ? Mode::submit : summary.mode;
        summary.mark_damaged();
    }
}

SubmissionSummary summary_in(const SqlRow& row) {
    SubmissionSummary summary{.id = row.integer(0),
                              .person = row.integer(1),
                              .exercise = row.text(2),
                              .has_job = !row.is_null(11),
                              .outdated = !row.is_null(13)};
    try {
        summary.mode = mode_named(row.text(3));
        summary.submitted_at = row.integer(5);
        summary.request_id = row.text_or_null(6);
        read_outcome(row, summary);
    } catch (const DamagedData&) {
        summary.mark_damaged();
    }
    return summary;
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
    diagnosis.reset();
}

std::optional<SubmissionId> Submissions::add(const NewSubmission& submission,
                                             std::size_t most_pending) {
    std::optional<SubmissionId> id;
    database_.write([&](Transaction& transaction) {
        // This locks the person's row, so two of their requests cannot both take the last place.
        count_revision(transaction, submission.person);
        const SqlRow state =
            transaction
                .run(R"(
            SELECT COALESCE(joined_to, id), role,
                   (SELECT MIN(id) FROM submissions WHERE person = $1 AND request_id = $2),
                   (SELECT COUNT(*) FROM jobs WHERE person = $1),
                   (SELECT MAX(turn) + $3 - {now} FROM jobs WHERE person = $1)
            FROM people WHERE id = $1)",
                     {submission.person, submission.request_id, milliseconds_between_turns})
                .at(0);
        id = state.integer_or_null(2);
        if (id || static_cast<std::size_t>(state.integer(3)) >= most_pending) {
            return;
        }
        // The teacher may have joined this entry to another while the request was on its way.
        const PersonId person = state.integer(0);
        id = insert_submission(transaction, submission.work,
                               {.exercise = submission.exercise,
                                .person = person,
                                .request_id = submission.request_id});
        const std::int64_t delay = std::max<std::int64_t>(state.integer_or_null(4).value_or(0), 0);
        enqueue(transaction, {.submission = *id,
                              .language = submission.work.source.language,
                              .exercise = submission.exercise,
                              .person = person,
                              .one_at_a_time = state.text(1) == "student",
                              .delay = std::chrono::milliseconds(delay)});
    });
    return id;
}

std::optional<SubmissionSummary> Submissions::summary(SubmissionId id) {
    const SqlRows rows = database_.read(summary_query("s.id = $1"), {id});
    return rows.empty() ? std::nullopt : std::optional(summary_in(rows.front()));
}

std::vector<SubmissionSummary> Submissions::of_person(const std::string& exercise,
                                                      PersonId person) {
    std::vector<SubmissionSummary> summaries;
    for (const SqlRow& row :
         database_.read(summary_query("s.exercise = $1 AND s.person = $2 ORDER BY s.id"),
                        {exercise, person})) {
        summaries.push_back(summary_in(row));
    }
    return summaries;
}

std::map<PersonId, std::vector<SubmissionSummary>> Submissions::of_everybody(
    const std::string& exercise) {
    std::map<PersonId, std::vector<SubmissionSummary>> summaries;
    for (const SqlRow& row :
         database_.read(summary_query("s.exercise = $1 ORDER BY s.person, s.id"), {exercise})) {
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

std::size_t Submissions::regrade(std::span<const SubmissionId> ids) {
    std::size_t queued = 0;
    database_.write([&](Transaction& transaction) {
        queued = 0;
        lock_class(transaction);
        in_parts(ids, [&](const std::string& list) {
            // Without a person, the jobs do not use up their students' places in the queue.
            queued += transaction
                          .run(R"(
                INSERT INTO jobs (submission, exercise, language, reuse, turn)
                SELECT id, exercise, language, 0, {now} + $2
                FROM submissions WHERE id IN {list_1}
                ON CONFLICT DO NOTHING RETURNING submission)",
                               {list, regrade_delay.count()})
                          .size();
        });
        transaction.announce(Event::job_queued);
    });
    return queued;
}

}  // namespace lookback
