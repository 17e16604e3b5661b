#pragma once

#include <optional>
#include <string>
#include <variant>

#include "judge/grading/result.hpp"
#include "judge/languages/source.hpp"

namespace lookback {

// One row of a class.
struct Submission {
    std::string student;
    std::optional<std::string> student_id;
    std::string file;
    bool late = false;
    // The code to grade, or the result when there is none: no file, a bad archive, and so on.
    std::variant<Source, Result> work;
};

struct Graded {
    Submission submission;
    Result result;
};

}  // namespace lookback
