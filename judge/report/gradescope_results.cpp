#include "judge/report/gradescope_results.hpp"

#include <fmt/core.h>

#include "judge/report/grade_json.hpp"
#include "judge/report/wording.hpp"

namespace lookback {
namespace {

// In any format but "text", Gradescope would render a student's words as HTML.
Json gradescope_test(std::string_view name, bool passed, int points, std::string_view output) {
    return {{"name", name},           {"score", passed ? points : 0},
            {"max_score", points},    {"status", passed ? "passed" : "failed"},
            {"output", output},       {"output_format", "text"},
            {"visibility", "visible"}};
}

}  // namespace

std::string gradescope_results(const Exercise& exercise, const Grade& grade) {
    const Result& result = grade.result;
    Json results = {{"output", fmt::format("{}\n\n{}", title_of(result.verdict),
                                           explanation_text(exercise, grade))},
                    {"output_format", "text"},
                    {"visibility", "visible"},
                    {"stdout_visibility", "hidden"},
                    {"extra_data", {{"verdict", to_string(result.verdict)}}}};
    if (const auto score = grade.score()) {
        results["score"] = score_json(*score);
        for (const Group& group : exercise.groups) {
            const Verdict verdict = group_verdict(result, group.name).value_or(result.verdict);
            results["tests"].push_back(gradescope_test(group.name, verdict == Verdict::AC,
                                                       group.points, title_of(verdict)));
        }
    } else {
        // Gradescope has no "not graded". It refuses results with no points at all, and then shows
        // the student a zero without the cause. So one test stands in, and says what it is.
        results["tests"].push_back(gradescope_test(
            "Not graded", false, full_score,
            fmt::format(
                "{}\n\nThis 0 only stands in for a grade. If you can mend the cause, submit "
                "again. If not, tell your teacher.",
                result.message)));
    }
    return to_text(results, 2) + "\n";
}

}  // namespace lookback
