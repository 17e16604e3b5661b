#pragma once

#include <string>

#include "judge/store/connection.hpp"
#include "judge/store/people.hpp"

namespace lookback {

// A query that starts with these columns of `people` gives rows that `person_in` can read.
inline constexpr const char* select_person =
    "SELECT people.id, role, name, course_id, hints_shown, walkthrough ";
inline constexpr std::size_t person_columns = 6;

inline Person person_in(const SqlRow& row) {
    Person person{row.integer(0), row.text(1) == "teacher" ? Role::teacher : Role::student,
                  row.text(2), row.text_or_null(3), static_cast<int>(row.integer(4))};
    if (!row.is_null(5)) {
        person.walkthrough = row.text(5) == "passed" ? Walkthrough::passed : Walkthrough::asked;
    }
    return person;
}

}  // namespace lookback
