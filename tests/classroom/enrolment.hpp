#pragma once

#include <string_view>
#include <vector>

#include "judge/classroom/rosters/roster_matching.hpp"

namespace lookback::testing {

// What a server keeps from one roster to the next.
struct Enrolments {
    std::vector<KnownStudent> students;       // in the order in which they first came
    std::vector<std::size_t> people_of_rows;  // of the last roster that was taken

    RosterMatch take(std::string_view roster, bool force = false) {
        RosterMatch match = match_roster(read_roster(roster).students, students, force);
        for (const std::size_t dropped : match.dropped) {
            students[dropped].enrolled = false;
        }
        people_of_rows.clear();
        for (const auto& [known, entry] : match.rows) {
            people_of_rows.push_back(known.value_or(students.size()));
            KnownStudent& student = known ? students[*known] : students.emplace_back();
            student = {entry.name, entry.id, entry.identifiers, true, student.has_work};
        }
        return match;
    }
};

}  // namespace lookback::testing
