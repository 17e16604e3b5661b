#include "judge/store/joining.hpp"

#include <array>

namespace lookback {
namespace {

// $1 is the student and $2 the other entry.
constexpr std::array<std::string_view, 7> joining_steps{
    "UPDATE links SET person = $1, nonce = (SELECT nonce FROM people WHERE id = $1) "
    "WHERE person = $2 AND nonce = (SELECT nonce FROM people WHERE id = $2)",
    "UPDATE submissions SET person = $1 WHERE person = $2",
    "UPDATE jobs SET person = $1 WHERE person = $2",
    // The more hints, the earlier look, the later extension, and the student's own score first.
    R"(INSERT INTO progress AS own (person, exercise, hints_shown, walkthrough, looked_at, extension,
                                    set_score, note)
       SELECT $1, exercise, hints_shown, walkthrough, looked_at, extension, set_score, note
       FROM progress WHERE person = $2
       ON CONFLICT (exercise, person) DO UPDATE SET
           hints_shown = {greatest}(own.hints_shown, excluded.hints_shown),
           walkthrough = COALESCE(own.walkthrough, excluded.walkthrough),
           looked_at = CASE WHEN excluded.looked_at < own.looked_at THEN excluded.looked_at
                            ELSE COALESCE(own.looked_at, excluded.looked_at) END,
           extension = CASE WHEN excluded.extension > own.extension THEN excluded.extension
                            ELSE COALESCE(own.extension, excluded.extension) END,
           set_score = COALESCE(own.set_score, excluded.set_score),
           note = CASE WHEN own.set_score IS NULL THEN excluded.note ELSE own.note END)",
    // The newer draft, under a version that neither entry's open tabs have.
    R"(INSERT INTO drafts AS own (person, exercise, language, version, saved_at, source)
       SELECT $1, exercise, language, version, saved_at, source FROM drafts WHERE person = $2
       ON CONFLICT (person, exercise, language) DO UPDATE SET
           version = own.version + excluded.version,
           saved_at = {greatest}(own.saved_at, excluded.saved_at),
           source = CASE WHEN excluded.saved_at > own.saved_at THEN excluded.source
                         ELSE own.source END)",
    "UPDATE people SET joined_to = $1 WHERE joined_to = $2",
    "UPDATE people SET joined_to = $1 WHERE id = $2",
};

}  // namespace

bool join_entries(Database& database, PersonId student, PersonId other) {
    bool joinable = false;
    database.write([&](Transaction& transaction) {
        lock_class(transaction);
        joinable = transaction
                       .run(
                           "SELECT id FROM people WHERE role = 'student' AND joined_to IS NULL "
                           "AND (id = $2 OR (id = $1 AND position IS NOT NULL)) {lock}",
                           {student, other})
                       .size() == 2;
        if (joinable) {
            for (const std::string_view step : joining_steps) {
                transaction.run(step, {student, other});
            }
        }
    });
    return joinable;
}

}  // namespace lookback
