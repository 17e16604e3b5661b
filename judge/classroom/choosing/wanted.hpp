#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// What to look for among a student's files.
struct Wanted {
    explicit Wanted(const Exercise& exercise);

    // Whether this is a file of the hand-out's given/ or starter tree, as it was handed out.
    bool is_handed_out(std::string_view code) const;

    const Exercise& exercise;
    std::vector<std::string> functions;  // of all parts, and those that calls.py uses
    std::vector<std::string> modules;
    bool is_homework = false;
    std::string course_code;  // calls.py and given/, which may import the student's files

private:
    std::set<std::string> handed_out_;
};

}  // namespace lookback
