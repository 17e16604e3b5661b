#include "judge/report/gradescope_results.hpp"

#include <fmt/core.h>

#include <cmath>

#include "judge/report/grade_json.hpp"
#include "judge/report/wording.hpp"

namespace lookback {
namespace {

// In any format but "text", Gradescope would render a student's words as HTML.
Json gradescope_test(std::string_view name, bool passed, double score, double points,
                     std::string_view output) {
    return {{"name", name},
            {"score", score_json(score)},
            {"max_score", score_json(points)},
            {"status", passed ? "passed" : "failed"},
            {"output", output},
            {"output_format", "text"},
            {"visibility", "visible"}};
}

// Each part is worth its share of the whole.
Json part_tests(const Exercise& exercise, const Grade& grade) {
    double weights = 0;
    for (const PartResult& part : grade.result.parts) {
        weights += part.weight;
    }
    Json tests = Json::array();
    for (const auto& [name, weight, result] : grade.result.parts) {
        const double share = weight / weights;
        const auto scaled = [&](double score) { return std::round(100 * share * score) / 100; };
        tests.push_back(gradescope_test(
            name, result.verdict == Verdict::AC, scaled(result.score.value_or(0)),
            scaled(full_score),
            fmt::format("{}\n\n{}", title_of(result.verdict),
                        explanation_text(exercise, grade.submission, {name, result}))));
    }
    return tests;
}

Json group_tests(const Exercise& exercise, const Result& result) {
    Json tests = Json::array();
    for (const Group& group : exercise.groups) {
        const Verdict verdict = group_verdict(result, group.name).value_or(result.verdict);
        const bool passed = verdict == Verdict::AC;
        tests.push_back(gradescope_test(group.name, passed, passed ? group.points : 0, group.points,
                                        title_of(verdict)));
    }
    return tests;
}

}  // namespace

std::string gradescope_results(const Exercise& exercise, const Grade& grade) {
    const Result& result = grade.result;
    // A part is explained beside its own score.
    const std::string explanation =
        explanation_text(exercise, grade.submission, {"", result}) + loading_text(result);
    Json results = {{"output", fmt::format("{}\n\n{}", title_of(result.verdict), explanation)},
                    {"output_format", "text"},
                    {"visibility", "visible"},
                    {"stdout_visibility", "hidden"},
                    {"extra_data", {{"verdict", to_string(result.verdict)}}}};
    if (const auto score = grade.score()) {
        results["score"] = score_json(*score);
        results["tests"] =
            result.parts.empty() ? group_tests(exercise, result) : part_tests(exercise, grade);
    } else {
        // Gradescope has no "not graded". It refuses results with no points at all, and then shows
        // the student a zero without the cause. So one test stands in, and says what it is.
        results["tests"].push_back(gradescope_test(
            "Not graded", false, 0, full_score,
            fmt::format(
                "{}\n\nThis 0 only stands in for a grade. If you can mend the cause, submit "
                "again. If not, tell your teacher.",
                result.message)));
    }
    return to_text(results, 2) + "\n";
}

}  // namespace lookback
