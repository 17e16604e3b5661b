#include "judge/store/submissions.hpp"

#include <fmt/core.h>

#include "judge/store/database.hpp"
#include "judge/store/person_row.hpp"
#include "judge/store/queue.hpp"
#include "judge/store/records.hpp"

namespace lookback {
namespace {

// Each further job of one person stands this far behind their last. So others' first jobs go
// ahead of it, but only those that arrive meanwhile, and nobody waits for ever.
constexpr std::int64_t milliseconds_between_turns = 30'000;

constexpr std::size_t summary_width = 9;

// What `summary_in` reads, of the submissions called `table`.
std::string summary_columns(std::string_view table) {
    return fmt::format(
        "{0}.id, {0}.person, {0}.mode, {0}.language, {0}.submitted_at, {0}.verdict, {0}.score, "
        "{0}.diagnosis, (SELECT worker FROM jobs WHERE submission = {0}.id)",
        table);
}

std::optional<SubmissionSummary> summary_in(const SqlRow& row, std::size_t first = 0) {
    if (row.is_null(first)) {
        return std::nullopt;
    }
    SubmissionSummary summary{.id = row.integer(first),
                              .person = row.integer(first + 1),
                              .mode = mode_named(row.text(first + 2)),
                              .language = recognised(language_named(row.text(first + 3))),
                              .submitted_at = row.integer(first + 4),
                              .stage = row.is_null(first + 8) ? Stage::queued : Stage::running,
                              .diagnosis = row.text_or_null(first + 7)};
    if (!row.is_null(first + 5)) {
        summary.stage = Stage::done;
        summary.verdict = recognised(verdict_named(row.text(first + 5)));
    }
    if (!row.is_null(first + 6)) {
        summary.score = static_cast<int>(row.integer(first + 6));
    }
    return summary;
}

Graded grade_of(Submissions& submissions, const Standing& standing) {
    const Result nothing = not_run(Verdict::NS, "Nothing was submitted.");
    Graded graded{{standing.student.name, standing.student.course_id, "", false, nothing}, nothing};
    if (!standing.latest) {
        return graded;
    }
    const auto& best = standing.best;
    const bool is_owed = !standing.latest->score && !(best && best->verdict == Verdict::AC);
    try {
        auto shown =
            recognised(submissions.find(best && !is_owed ? best->id : standing.latest->id));
        graded.submission.file = shown.work.source.main.name;
        graded.submission.work = std::move(shown.work.source);
        graded.result =
            shown.result.value_or(judge_error("The latest submission has not been graded yet."));
        if (is_owed && best) {
            graded.result = judge_error(
                fmt::format("The latest submission has no grade{}. The best earlier one scored {}.",
                            standing.latest->verdict ? ", by the judge's fault" : " yet",
                            best->score.value_or(0)));
        }
    } catch (const DamagedData& damage) {
        graded.result = judge_error(damage.what());
    }
    return graded;
}

}  // namespace

std::string_view to_string(Stage stage) {
    return stage == Stage::queued ? "queued" : stage == Stage::running ? "running" : "done";
}

std::optional<SubmissionId> Submissions::add(PersonId person, const Work& work,
                                             std::size_t most_pending) {
    std::optional<SubmissionId> id;
    database_.write([&](Transaction& transaction) {
        id.reset();
        // Two requests of one person take turns here, so they cannot both take the last place.
        transaction.post("SELECT 1 FROM people WHERE id = $1 {lock}", {person});
        const SqlRows pending = transaction.run(
            "SELECT COUNT(*), COALESCE(MAX(turn) + $2 - {now}, 0) FROM jobs WHERE person = $1",
            {person, milliseconds_between_turns});
        if (static_cast<std::size_t>(pending.at(0).integer(0)) >= most_pending) {
            return;
        }
        id = insert_submission(transaction, work, person, std::nullopt);
        enqueue(transaction, {.submission = *id,
                              .language = work.source.language,
                              .person = person,
                              .delay = std::chrono::milliseconds(
                                  std::max<std::int64_t>(pending.at(0).integer(1), 0))});
    });
    return id;
}

std::optional<SubmissionSummary> Submissions::summary(SubmissionId id) {
    const SqlRows rows = database_.read(
        "SELECT " + summary_columns("s") + " FROM submissions s WHERE id = $1 AND batch IS NULL",
        {id});
    return rows.empty() ? std::nullopt : summary_in(rows.front());
}

std::optional<StoredSubmission> Submissions::find(SubmissionId id) {
    const SqlRows rows = database_.read("SELECT " + summary_columns("s") +
                                            ", result FROM submissions s "
                                            "WHERE id = $1 AND batch IS NULL",
                                        {id});
    if (rows.empty()) {
        return std::nullopt;
    }
    StoredSubmission stored{recognised(summary_in(rows.front())), load_work(database_, id)};
    if (stored.summary.stage == Stage::done) {
        stored.result = unseal_result(rows.front().text(summary_width), std::to_string(id));
    }
    return stored;
}

std::vector<SubmissionSummary> Submissions::history(PersonId person, std::size_t most) {
    std::vector<SubmissionSummary> summaries;
    for (const SqlRow& row :
         database_.read("SELECT " + summary_columns("s") +
                            " FROM submissions s WHERE person = $1 ORDER BY id DESC LIMIT $2",
                        {person, std::min<std::size_t>(most, INT64_MAX)})) {
        summaries.push_back(recognised(summary_in(row)));
    }
    return summaries;
}

std::vector<Standing> Submissions::overview() {
    std::vector<Standing> standings;
    for (const SqlRow& row : database_.read(select_person + (", " + summary_columns("best")) +
                                            ", " + summary_columns("latest") + R"(,
                 (SELECT COUNT(*) FROM submissions WHERE person = people.id AND mode = 'submit')
             FROM people
             LEFT JOIN submissions best ON best.id = (
                 SELECT id FROM submissions
                 WHERE person = people.id AND mode = 'submit' AND score IS NOT NULL
                 ORDER BY score DESC, id DESC LIMIT 1)
             LEFT JOIN submissions latest ON latest.id = (
                 SELECT MAX(id) FROM submissions WHERE person = people.id AND mode = 'submit')
             WHERE role = 'student' AND position IS NOT NULL
             ORDER BY position)")) {
        standings.push_back(
            {person_in(row), static_cast<int>(row.integer(person_columns + 2 * summary_width)),
             summary_in(row, person_columns), summary_in(row, person_columns + summary_width)});
    }
    return standings;
}

std::vector<CommonMistake> Submissions::common_mistakes() {
    std::vector<CommonMistake> mistakes;
    for (const SqlRow& row : database_.read(R"(
             SELECT id, result, students FROM (
                 SELECT MAX(s.id) AS example, COUNT(DISTINCT person) AS students
                 FROM submissions s JOIN people ON people.id = person
                 WHERE mode = 'submit' AND diagnosis IS NOT NULL
                   AND role = 'student' AND position IS NOT NULL
                 GROUP BY diagnosis) AS counts
             JOIN submissions ON id = example
             ORDER BY students DESC, diagnosis)")) {
        const Result example = unseal_result(row.text(1), std::to_string(row.integer(0)));
        mistakes.push_back({recognised(example.diagnosis), static_cast<int>(row.integer(2))});
    }
    return mistakes;
}

std::vector<Graded> Submissions::grades() {
    std::vector<Graded> rows;
    for (const Standing& standing : overview()) {
        rows.push_back(grade_of(*this, standing));
    }
    return rows;
}

}  // namespace lookback
