#include "judge/store/progress.hpp"

#include <fmt/core.h>

#include "judge/store/records.hpp"

namespace lookback {
namespace {

constexpr std::string_view select_progress =
    "SELECT person, hints_shown, walkthrough, looked_at, extension, set_score, note "
    "FROM progress WHERE exercise = $1";

Progress progress_in(const SqlRow& row) {
    Progress progress{.hints_shown = static_cast<int>(row.integer(1)),
                      .looked_at = row.integer_or_null(3),
                      .extension = row.integer_or_null(4),
                      .note = row.text(6)};
    if (!row.is_null(2)) {
        progress.walkthrough = row.text(2) == "passed" ? Walkthrough::passed : Walkthrough::asked;
    }
    if (!row.is_null(5)) {
        progress.set_score = from_hundredths(row.integer(5));
    }
    return progress;
}

}  // namespace

Progress ProgressTable::of(PersonId person) {
    const SqlRows rows =
        database_.read(fmt::format("{} AND person = $2", select_progress), {exercise_, person});
    return rows.empty() ? Progress() : progress_in(rows.front());
}

std::map<PersonId, Progress> ProgressTable::all() {
    std::map<PersonId, Progress> everybody;
    for (const SqlRow& row : database_.read(select_progress, {exercise_})) {
        everybody.emplace(row.integer(0), progress_in(row));
    }
    return everybody;
}

template <typename... Values>
void ProgressTable::update(PersonId person, std::string_view changes, const Values&... values) {
    database_.write([&](Transaction& transaction) {
        count_revision(transaction, person);
        transaction.post(
            "INSERT INTO progress (exercise, person) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            {exercise_, person});
        transaction.run(
            fmt::format("UPDATE progress SET {} WHERE exercise = $1 AND person = $2", changes),
            {exercise_, person, values...});
    });
}

void ProgressTable::show_hints(PersonId person, int count) {
    update(person, "hints_shown = {greatest}(hints_shown, $3)", count);
}

void ProgressTable::look_at_walkthrough(PersonId person) {
    update(person,
           "walkthrough = COALESCE(walkthrough, 'asked'), looked_at = COALESCE(looked_at, {now})");
}

void ProgressTable::set_extension(PersonId person, std::optional<Timestamp> due_at) {
    update(person, "extension = $3", due_at);
}

void ProgressTable::set_score(PersonId person, std::optional<double> score,
                              const std::string& note) {
    update(person, "set_score = $3, note = $4",
           score ? std::optional(to_hundredths(*score)) : std::nullopt, score ? note : "");
}

}  // namespace lookback
