#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/rosters/roster.hpp"

// Decides which row of a new roster is which of the students from earlier ones.
namespace lookback {

struct KnownStudent {
    std::string name;
    std::optional<std::string> id;  // the one that is shown
    // All that earlier rosters gave. A class from release 0.1.0 has only `id`, of the kind `id`.
    Identifiers identifiers;
    bool enrolled = true;  // on the last roster
    bool has_work = false;
};

struct RosterMatch {
    struct Row {
        std::optional<std::size_t> known;  // its place among the known; empty for a newcomer
        // What to store: the row, with the id and the kinds of identifier that only earlier
        // rosters gave.
        RosterEntry entry;
    };

    std::vector<Row> rows;             // in the roster's order
    std::vector<std::size_t> dropped;  // the known who were enrolled, and are in no row
    // For the teacher: who was added, renamed and dropped, and who of the dropped had work. Empty
    // for a first roster and for one that changes nobody.
    std::vector<std::string> notes;
};

// Any identifier that both sides have decides, and without one the name does. Throws InputError,
// naming the rows, rather than guess whose work is whose, for a name that may be somebody else's,
// and for a roster that looks like another class's. `force` (--force-roster) takes such a roster:
// it trusts identifiers over names, and pairs namesakes in order, so `known` is in the order of the
// last roster.
RosterMatch match_roster(std::span<const RosterEntry> roster, std::span<const KnownStudent> known,
                         bool force);

}  // namespace lookback
