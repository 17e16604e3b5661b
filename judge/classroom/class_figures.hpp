#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/grade.hpp"

namespace lookback {

// The figures on one exercise that the terminal, the report and the teacher's view all show. Each
// student counts once, by the attempt that counts. Of a result, only the verdict, the score, the
// diagnosis and the forbidden call are read, and the same of its parts.
struct ClassFigures {
    struct Mistake {
        Diagnosis diagnosis;
        std::vector<std::size_t> grades;  // places of the students who are stuck on it
        std::string part;                 // empty if the exercise has none
    };

    // Over those whom the judge could grade on it, before penalties and adjustments.
    struct PartFigures {
        std::string name;
        std::size_t scored = 0;
        std::size_t accepted = 0;
        double mean = 0;
    };

    struct ForbiddenCall {
        std::string part;
        std::string call;  // the entry of the exercise's `forbid`
        std::vector<std::size_t> grades;
    };

    std::size_t students = 0;
    std::size_t submitted = 0;
    std::size_t accepted = 0;
    std::size_t late = 0;
    std::size_t unscored = 0;  // submitted, but JE or waiting, and not adjusted

    // Over those who have a score: after penalties and adjustments, and without the zeros of
    // students who handed nothing in.
    std::size_t scored = 0;
    std::optional<double> mean;
    std::optional<double> median;
    std::array<std::size_t, 11> distribution{};  // 0 to 9, 10 to 19, ..., 100

    std::vector<Mistake> mistakes;               // the most common first
    std::vector<PartFigures> parts;              // in the exercise's order
    std::vector<ForbiddenCall> forbidden_calls;  // the most common first

    // All zero for a part on which nobody has a score.
    PartFigures of_part(std::string_view name) const;
};

ClassFigures class_figures(std::span<const Grade> grades);

}  // namespace lookback
