#include "judge/report/gradescope_results.hpp"

#include <fmt/core.h>

#include "judge/grading/json.hpp"
#include "judge/report/summary.hpp"

namespace lookback {

std::string gradescope_results(const Exercise& exercise, const Graded& graded) {
    const Result& result = graded.result;
    // In any format but "text", Gradescope would render a student's words as HTML.
    Json results = {{"output", fmt::format("{}\n\n{}", title_of(result.verdict),
                                           explanation_text(exercise, graded))},
                    {"output_format", "text"},
                    {"visibility", "visible"},
                    {"stdout_visibility", "hidden"}};
    if (result.score) {
        results["score"] = *result.score;
        for (const Group& group : exercise.groups) {
            const Verdict verdict = group_verdict(result, group.name).value_or(result.verdict);
            results["tests"].push_back({{"name", group.name},
                                        {"score", verdict == Verdict::AC ? group.points : 0},
                                        {"max_score", group.points},
                                        {"status", verdict == Verdict::AC ? "passed" : "failed"},
                                        {"output", title_of(verdict)},
                                        {"output_format", "text"},
                                        {"visibility", "visible"}});
        }
    }
    return to_text(results, 2) + "\n";
}

}  // namespace lookback
