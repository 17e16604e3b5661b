#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/rosters/identifiers.hpp"

namespace lookback {

struct RosterEntry {
    std::string name;               // printable, and on one line
    std::optional<std::string> id;  // the one of the identifiers that is shown beside the name
    Identifiers identifiers;
    std::size_t line = 0;  // in the file
};

struct Roster {
    std::vector<RosterEntry> students;
    std::vector<std::string> notes;  // for the teacher, on rows that lack an id or were left out
};

// The students of a gradebook export from Canvas, Moodle or Blackboard, of a table with a header,
// or of a list with one name a line. No id comes twice, though a name may. Throws InputError,
// naming the cause.
Roster read_roster(std::string_view bytes);

}  // namespace lookback
