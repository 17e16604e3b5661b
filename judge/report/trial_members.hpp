// What to draw of a trial. The terminal and the pages share this, and differ only in how they draw.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/exercises/trial.hpp"

namespace lookback {

// One array of a result. It points into the trial.
struct ShownArray {
    const Member* member = nullptr;  // null if that side has none
    std::span<const double> numbers;
};

// The expected and the returned member of one name.
struct ShownMember {
    std::string label;  // "dx" or "result[0]"; empty if the result is one array
    ShownArray expected;
    ShownArray got;
    // Whether both sides fit in one table: their shapes match, or the code gave no answer.
    bool is_side_by_side = true;
    std::span<const std::size_t> wrong;  // the checker's places, in order

    bool is_wrong_at(std::size_t place) const;
};

// The first few that are wrong, missing or not asked for. Wrong shapes come first.
std::vector<ShownMember> shown_members(const Trial& trial);

// The places of the entries to list, in order. Of more than `most`, those with the largest errors.
std::vector<std::size_t> shown_places(const ShownMember& shown, std::size_t most);

// Whether the code returned something of another structure or shape than the right answer's.
bool has_wrong_shape(const Trial& trial);

// Part of an array, with its last axis across and all the others down.
struct Window {
    struct Row {
        std::string label;  // "[1][15]", or empty for a list
        std::size_t start;  // the place of its column 0
    };

    std::vector<Row> rows;
    std::vector<std::size_t> columns;
};

// The window holds the entry at `place`.
Window window_on(const Member& member, std::size_t place, std::size_t most_rows,
                 std::size_t most_columns);

// Eight digits show an error of a millionth in a number near 1.
std::string entry_text(double number);

}  // namespace lookback
