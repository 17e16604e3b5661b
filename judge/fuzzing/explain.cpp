#include "judge/fuzzing/explain.hpp"

#include <algorithm>

#include "generators/suite.hpp"

namespace lookback {

Explanation explain_failure(const Program& program, const Limits& limits,
                            std::span<const std::string_view> failed_groups) {
    const auto runner = program.start(limits);
    for (const TestCase& test : make_suite("public", 3000)) {
        if (std::ranges::find(failed_groups, test.group) != failed_groups.end()) {
            Trial trial = make_trial(test.input, runner->run_one(test.input));
            if (trial.verdict != Verdict::AC) {
                return {.counterexample = std::move(trial)};
            }
        }
    }
    return {};
}

}  // namespace lookback
