#include "judge/store/progress.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/store/records.hpp"

namespace lookback {
namespace {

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

// Takes the more hints, the earlier look, the later extension and the higher score.
void add(Progress& sum, const Progress& entry) {
    sum.hints_shown = std::max(sum.hints_shown, entry.hints_shown);
    sum.walkthrough = std::max(sum.walkthrough, entry.walkthrough);
    if (entry.looked_at && (!sum.looked_at || entry.looked_at < sum.looked_at)) {
        sum.looked_at = entry.looked_at;
    }
    sum.extension = std::max(sum.extension, entry.extension);
    if (entry.set_score > sum.set_score) {
        sum.set_score = entry.set_score;
        sum.note = entry.note;
    }
}

std::map<PersonId, Progress> read_progress(Database& database, const std::string& condition,
                                           SqlValues values) {
    std::map<PersonId, Progress> students;
    for (const SqlRow& row : database.read("SELECT COALESCE(joined_to, id), hints_shown, "
                                           "walkthrough, looked_at, extension, set_score, note "
                                           "FROM progress JOIN people ON id = person WHERE " +
                                               condition,
                                           values)) {
        add(students[row.integer(0)], progress_in(row));
    }
    return students;
}

}  // namespace

Progress ProgressTable::of(PersonId person) {
    const auto found = read_progress(database_, "exercise = $2 AND person IN " + entries_of_1,
                                     {person, exercise_});
    return found.empty() ? Progress() : found.begin()->second;
}

std::map<PersonId, Progress> ProgressTable::all() {
    return read_progress(database_, "exercise = $1", {exercise_});
}

template <typename... Values>
void ProgressTable::update(PersonId person, std::string_view overruled, std::string_view changes,
                           const Values&... values) {
    database_.write([&](Transaction& transaction) {
        count_revision(transaction, person);
        transaction.post(
            "INSERT INTO progress (person, exercise) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            {person, exercise_});
        if (!overruled.empty()) {
            transaction.post(
                fmt::format("UPDATE progress SET {} WHERE exercise = $2 AND person IN {}",
                            overruled, entries_of_1),
                {person, exercise_});
        }
        transaction.run(
            fmt::format("UPDATE progress SET {} WHERE person = $1 AND exercise = $2", changes),
            {person, exercise_, values...});
    });
}

void ProgressTable::show_hints(PersonId person, int count) {
    update(person, "", "hints_shown = {greatest}(hints_shown, $3)", count);
}

void ProgressTable::look_at_walkthrough(PersonId person) {
    const bool is_open = of(person).walkthrough == Walkthrough::passed;
    update(person, "",
           "walkthrough = COALESCE(walkthrough, $3), looked_at = COALESCE(looked_at, $4)",
           std::string_view(is_open ? "passed" : "asked"), current_time());
}

void ProgressTable::set_extension(PersonId person, std::optional<Timestamp> due_at) {
    update(person, "extension = NULL", "extension = $3", due_at);
}

void ProgressTable::set_score(PersonId person, std::optional<double> score,
                              const std::string& note) {
    update(person, "set_score = NULL, note = ''", "set_score = $3, note = $4",
           score ? std::optional(to_hundredths(*score)) : std::nullopt, score ? note : "");
}

}  // namespace lookback
