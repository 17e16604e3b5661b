#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solution/case.hpp"

namespace lookback {

// The cases that test one skill. A group's points are won whole or not at all.
struct Group {
    std::string_view name;
    int points;
};

inline constexpr std::array<Group, 5> groups{{{"examples", 0},
                                              {"random", 40},
                                              {"degenerate", 20},
                                              {"large-magnitude", 30},
                                              {"precision", 10}}};
inline constexpr std::string_view examples_group = groups.front().name;

struct TestCase {
    std::string_view group;
    std::string name;          // unique within the group, and fit for a file name
    std::string_view purpose;  // what its family tests; safe to show to a student
    Case input;
    Weights expected;
};

// In the order of `groups`, and within a group from small to large.
using Suite = std::vector<TestCase>;

Suite make_examples();

// The examples and the hidden tests. One seed gives the same inputs on every machine.
// Cases planned to have more than `most_entries` entries in their keys are left out.
Suite make_suite(std::string_view seed,
                 std::size_t most_entries = std::numeric_limits<std::size_t>::max());

// Adds legal cases, each to the group whose skill it tests, so that partial credit keeps its
// meaning. Their order does not matter, and a case that the suite already has is skipped.
void add_saved_cases(Suite& suite, std::span<const Case> cases);

}  // namespace lookback
