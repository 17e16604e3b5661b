#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/grade.hpp"

namespace lookback {

// Two or more students who give the same wrong answers on a part, and so share a mistake.
struct SameAnswers {
    std::string part;                 // empty if the exercise has none
    std::vector<std::size_t> grades;  // places among those that were given
    std::size_t shortest = 0;         // the place of the one with the least code
    // The rest is that student's.
    std::vector<Clue> clues;
    std::optional<Diagnosis> diagnosis;
    SourceFile file;      // the one that holds the part; empty if their grade came without its code
    std::string save_as;  // where that file would name the mistake: "wrong/PART/NAME.py"
};

// The largest group first. Of a result and its parts, only the behaviour, the clues and the
// diagnosis are read.
std::vector<SameAnswers> same_wrong_answers(const Exercise& exercise,
                                            std::span<const Grade> grades);

// The part of that name, or else the exercise itself.
const Exercise& exercise_of_part(const Exercise& exercise, std::string_view part);

}  // namespace lookback
