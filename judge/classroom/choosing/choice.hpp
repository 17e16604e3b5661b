#pragma once

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include "judge/classroom/choosing/wanted.hpp"
#include "judge/classroom/unpacking/entry.hpp"
#include "judge/grading/result.hpp"
#include "judge/languages/source.hpp"

namespace lookback {

struct Choice {
    std::string file;
    std::variant<Source, Result> work;
};

// Picks the solution and its helpers from all that one student handed in. With no code at all the
// result is NS, a zero. Where there may be a solution that cannot be read or singled out, it is JE,
// which leaves the grade to the teacher. The student and the teacher both read its message.
Choice choose_solution(std::vector<HandedFile> files, const Wanted& wanted);

// The JE for files that could each be the solution.
Result ambiguous_choice(const std::vector<std::string>& paths);

// Keeps the candidates that pass, unless none does.
template <typename Candidate>
void prefer(std::vector<Candidate>& candidates, const auto& passes) {
    if (candidates.size() > 1 && std::ranges::any_of(candidates, passes)) {
        std::erase_if(candidates, [&](const Candidate& candidate) { return !passes(candidate); });
    }
}

}  // namespace lookback
