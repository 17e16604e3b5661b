#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/store/people.hpp"

namespace lookback {

// What first opened the walkthrough, if anything has.
enum class Walkthrough { locked, passed, asked };

// What is known of one person on one exercise, besides their submissions and drafts.
struct Progress {
    int hints_shown = 0;
    Walkthrough walkthrough = Walkthrough::locked;
    std::optional<Timestamp> looked_at;  // when the walkthrough was first sent to them
    std::optional<Timestamp> extension;  // their own due time
    std::optional<double> set_score;     // the teacher's, to two decimals
    std::string note;                    // goes with `set_score`
};

// The progress of everybody on one exercise. That of joined entries is added together.
class ProgressTable {
public:
    ProgressTable(Database& database, std::string exercise)
        : database_(database), exercise_(std::move(exercise)) {}

    Progress of(PersonId person);
    // Leaves out those who have none.
    std::map<PersonId, Progress> all();

    // Records that the first `count` hints were shown; the number never goes down.
    void show_hints(PersonId person, int count);

    // Records a look at the walkthrough. Unless a pass has opened it, that counts as asking.
    void look_at_walkthrough(PersonId person);

    void set_extension(PersonId person, std::optional<Timestamp> due_at);
    void set_score(PersonId person, std::optional<double> score, const std::string& note);

private:
    // In `changes`, $1 is the person, $2 the exercise, and $3 and $4 the values. `overruled` is
    // applied to all of the student's entries first.
    template <typename... Values>
    void update(PersonId person, std::string_view overruled, std::string_view changes,
                const Values&... values);

    Database& database_;
    std::string exercise_;
};

}  // namespace lookback
