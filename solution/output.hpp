// What a function returned: named arrays, with the shapes that they really had.
// The Kattis export ships this file: standard library only.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "solution/signature.hpp"

namespace lookback {

// Integers and booleans are `whole`. Python's None is `none`, and has no entries.
enum class MemberType { real, whole, none };

struct Member {
    // Empty if the result is one array. Otherwise keys and positions joined by dots, as in "1.dx".
    std::string name;
    Extents extents;
    MemberType type = MemberType::real;

    std::size_t count() const;

    bool operator==(const Member&) const = default;
};

struct Output {
    std::vector<Member> members;
    // The members' entries, end to end. They are left out if there were far too many.
    Numbers numbers;
    // A program prints bare numbers, so only their count can be wrong and never their shape.
    bool was_printed = false;

    bool is_one_array() const { return members.size() == 1 && members.front().name.empty(); }
    bool has_all_numbers() const;
    // Empty if the numbers were left out.
    std::span<const double> numbers_of(std::size_t member) const;

    bool operator==(const Output&) const = default;
};

Output array_output(Extents extents, Numbers numbers);
Output list_output(Numbers numbers);
// The numbers take the `wanted` members' shapes if there are just enough of them.
Output printed_output(std::vector<Member> wanted, Numbers numbers);

// The right answer to a case.
struct Expected : Output {
    // For each member, the error that rounding may cause on top of the tolerance. Empty if that has
    // not been measured, which counts as 0.
    Numbers allowances;

    double allowance(std::size_t member) const {
        return allowances.empty() ? 0 : allowances[member];
    }

    bool operator==(const Expected&) const = default;
};

}  // namespace lookback
