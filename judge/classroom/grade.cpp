#include "judge/classroom/grade.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace lookback {

double after_penalty(double score, bool late, double late_penalty) {
    return late ? std::round(score * (100 - late_penalty)) / 100 : score;
}

std::size_t counting_attempt(std::span<const AttemptScore> attempts, double late_penalty) {
    // An attempt without a score is ranked by the best that it could get, but loses a tie.
    const auto rank = [&](const AttemptScore& attempt) {
        return std::tuple(
            after_penalty(attempt.score.value_or(full_score), attempt.late, late_penalty),
            attempt.score.has_value(), !attempt.late, !attempt.after_walkthrough);
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < attempts.size(); ++index) {
        best = rank(attempts[index]) >= rank(attempts[best]) ? index : best;
    }
    return best;
}

std::optional<double> Grade::earned() const {
    return result.score ? std::optional(after_penalty(*result.score, submission.late, late_penalty))
                        : std::nullopt;
}

std::optional<double> Grade::score() const {
    return adjustment ? adjustment->score : handed_in ? earned() : std::nullopt;
}

std::vector<NamedResult> results_by_part(const Result& whole) {
    std::vector<NamedResult> results;
    for (const PartResult& part : whole.parts) {
        results.push_back({part.name, part.result});
    }
    if (results.empty()) {
        results.push_back({"", whole});
    }
    return results;
}

const Result* part_result(const Result& whole, std::string_view part) {
    if (part.empty()) {
        return &whole;
    }
    const auto found = std::ranges::find(whole.parts, part, &PartResult::name);
    return found == whole.parts.end() ? nullptr : &found->result;
}

std::string score_text(double score) {
    return fmt::format("{}", std::round(score * 100) / 100);
}

}  // namespace lookback
