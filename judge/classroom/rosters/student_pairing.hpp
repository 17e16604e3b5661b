#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "judge/classroom/rosters/identifiers.hpp"

// Pairs the rows of a table with the students who are known already. Both a new roster and a
// gradebook to fill are matched here, so that they follow the same rules.
namespace lookback {

struct Identity {
    std::string_view name;
    std::span<const Identifier> identifiers;
    bool enrolled = true;
};

struct Pairing {
    struct Pair {
        std::size_t row;
        std::size_t known;
        int agreements = 0;  // how many identifiers they have in common; 0 if the name decided
    };

    // Rows and students that belong together somehow, but not clearly one to one.
    struct Doubt {
        std::vector<std::size_t> rows;
        std::vector<std::size_t> known;
        std::vector<Pair> guess;  // empty where identifiers contradict each other
    };

    std::vector<Pair> pairs;
    std::vector<Doubt> doubts;                // nobody in these is in a pair
    std::set<std::size_t> contradicted_rows;  // one identifier agrees, but another differs
};

// 1. An identifier in common makes a pair. One that two rows share says nothing.
// 2. Among the rest, a name makes a pair unless identifiers say that these are two people.
Pairing pair_students(std::span<const Identity> rows, std::span<const Identity> known);

// A table without names gives an id in their place.
bool is_nameless(const Identity& identity);

// Whether the names could be one person's.
bool could_be_renamed(const Identity& one, const Identity& other);

}  // namespace lookback
