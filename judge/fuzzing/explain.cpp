#include "judge/fuzzing/explain.hpp"

#include <algorithm>

#include "generators/suite.hpp"
#include "judge/fuzzing/counterexample.hpp"

namespace lookback {
namespace {

constexpr Effort grading_effort{
    .calls = 400, .processes = 24, .broken_limits = 1, .backstop = std::chrono::seconds(60)};

// For a fault that no probe shows: it needs a bulky case, or luck.
std::optional<Failure> search_groups(Subject& subject, std::span<const std::string_view> wanted) {
    const int rounds = subject.is_function() ? 4 : 1;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Case> earlier;
        for (TestCase& test : make_suite(std::string(public_seed) + std::to_string(round))) {
            if (std::ranges::find(wanted, test.group) == wanted.end()) {
                continue;
            }
            if (subject.is_spent()) {
                return std::nullopt;
            }
            Answer answer = subject.ask(test.input);
            if (!broke_limit(answer.ending) && verdict_on(test.expected, answer) != Verdict::AC) {
                return Failure{std::move(test.input), std::move(answer), std::move(earlier)};
            }
            earlier.push_back(std::move(test.input));
        }
    }
    return std::nullopt;
}

}  // namespace

Explanation explain_failure(const Program& program, const Limits& limits,
                            std::span<const std::string_view> failed_groups, Runner* warm) {
    Subject subject(program, limits, grading_effort, warm);
    auto [suspect, failure] = probe(subject);
    if (!failure && !subject.is_spent()) {
        failure = search_groups(subject, failed_groups);
    }
    Explanation explanation;
    if (suspect) {
        explanation.diagnosis = diagnosis_of(*suspect);
    }
    if (failure && subject.is_spent()) {
        explanation.counterexample = make_trial(failure->input, failure->answer);
    } else if (failure) {
        explanation.counterexample = pin_down(subject, *failure, suspect).trial;
    }
    return explanation;
}

}  // namespace lookback
