// What the finders of clues share. Each looks at a submission's answers on public cases, and gives
// the statements that are true of all of them.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "checker/clue.hpp"
#include "solution/numbers.hpp"

namespace lookback {

// A submission's answer to one public case.
struct Observation {
    const Input* input;
    const Expected* expected;
    Output got;            // with no members if it gave no numbers
    bool crashed = false;  // it raised an error, or its process ended
    bool failed = false;
};

// A statement that is true of every observation so far.
struct Finding {
    Clue clue;
    std::string claim;    // the same for the same statement, whatever the counts in its text
    std::size_t support;  // the failures that bear it out
    double interest;      // how much it says, from 0 to 1
};

// One member of an observed result, beside the right one.
struct ObservedMember {
    const Observation* observation;
    const Member* member;  // the expected one
    Tolerance tolerance;
    std::span<const double> expected;
    std::span<const double> got;  // as many numbers, or none
    bool has_shape = false;       // as expected
    bool is_right = false;
};

struct MemberHistory {
    std::string name;
    std::vector<ObservedMember> cases;
};

std::vector<MemberHistory> histories_of(const Checker& checker,
                                        std::span<const Observation> observations);

// A size, or an argument that is one number.
struct Quantity {
    std::string name;
    bool is_whole;
    std::optional<std::size_t> size;
    std::size_t argument = 0;  // if it is no size

    double in(const Input& input) const {
        return size ? static_cast<double>(input.sizes[*size]) : input.arguments[argument].front();
    }
};

std::vector<Quantity> quantities_of(const Signature& signature);

// Whether an array of shape `own` lines up with the last axes of one of shape `result`.
inline bool broadcasts(const Extents& own, const Extents& result) {
    return own.size() <= result.size() && std::equal(own.rbegin(), own.rend(), result.rbegin());
}

// "the result", "`dx`", or "`dw` and `db`".
std::string subject_of(std::span<const std::string> members);

// The fewest failures from which anything is concluded.
inline constexpr std::size_t least_support = 3;

// Each adds to `findings`. Value clues are the kinds factor, offset and transposed.
void find_value_clues(const Signature& signature, std::span<const MemberHistory> members,
                      std::vector<Finding>& findings);
void find_place_clues(const Signature& signature, std::span<const MemberHistory> members,
                      std::vector<Finding>& findings);
void find_condition_clues(const Signature& signature, std::span<const Observation> observations,
                          std::vector<Finding>& findings);

}  // namespace lookback
