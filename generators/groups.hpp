// Making cases. Every exercise's tests fall into the groups below. Attention has families written
// for it (attention/); any other exercise gets families made from its signature
// (signature_families.hpp). rapidcheck/ draws endless cases, and shrinks them.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solution/output.hpp"

namespace lookback {

// The cases that test one skill. A group's points are won whole or not at all.
struct Group {
    std::string_view name;
    int points;
};

inline constexpr std::string_view examples_group = "examples";
inline constexpr std::string_view random_group = "random";
inline constexpr std::string_view degenerate_group = "degenerate";
inline constexpr std::string_view large_magnitude_group = "large-magnitude";
inline constexpr std::string_view precision_group = "precision";

using Groups = std::array<Group, 5>;

// An exercise may share the points out differently.
inline constexpr Groups default_groups{{{examples_group, 0},
                                        {random_group, 40},
                                        {degenerate_group, 20},
                                        {large_magnitude_group, 30},
                                        {precision_group, 10}}};

// Its place in Groups, or their count if there is no such group.
inline std::size_t group_index(std::string_view name) {
    return std::ranges::find(default_groups, name, &Group::name) - default_groups.begin();
}

// A case of any exercise, with its right answer.
struct SolvedCase {
    std::string_view group;
    std::string name;     // unique within the group, and fit for a file name
    std::string purpose;  // what its family tests; safe to show to a student
    Input input;
    Expected expected;

    // False until it is solved, and if the reference refuses it.
    bool has_answer() const { return !expected.members.empty(); }
};

using TestSet = std::vector<SolvedCase>;

// In the order of the groups, and within a hidden group from small to large.
void put_in_order(TestSet& tests);

// One place in a suite, and how to fill it for any seed.
struct PlannedCase {
    std::string_view group;
    std::string name;
    std::string purpose;
    std::size_t bulk;  // about what Input::bulk will be; 0 if that is not known
    std::function<Input(std::string_view seed)> make;
};

}  // namespace lookback
