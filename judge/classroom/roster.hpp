#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

struct RosterEntry {
    std::string name;  // printable, and on one line
    std::optional<std::string> id;

    bool operator==(const RosterEntry&) const = default;
};

// The students of a gradebook export from Canvas, Moodle or Blackboard, of a table with a "name"
// column and perhaps an "id" column, or of a list with one name a line. No id comes twice, though
// a name may. Throws InputError, naming the cause.
std::vector<RosterEntry> read_roster(std::string_view bytes);

}  // namespace lookback
