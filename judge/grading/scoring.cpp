#include "judge/grading/scoring.hpp"

#include <algorithm>
#include <cmath>

#include "checker/answer.hpp"
#include "judge/fuzzing/trial.hpp"

namespace lookback {
namespace {

Verdict run_group(Runner& runner, std::span<const TestCase> tests, Scorecard& card) {
    std::vector<const Case*> inputs;
    for (const TestCase& test : tests) {
        inputs.push_back(&test.input);
    }
    for (std::size_t done = 0; done < tests.size();) {
        for (const Answer& answer : runner.run(std::span(inputs).subspan(done))) {
            const TestCase& test = tests[done++];
            note_usage(card.result, answer);
            if (answer.ending == Verdict::AC && accepts(test.expected, answer.weights)) {
                continue;
            }
            if (test.group == examples_group) {
                card.failed_example = make_trial(test.input, answer);
            }
            if (card.first_failure == nullptr) {
                card.first_failure = &test;
            }
            return answer.ending == Verdict::AC ? Verdict::WA : answer.ending;
        }
    }
    return Verdict::AC;
}

}  // namespace

// Rounded, so that they cannot spell out much of a hidden case.
void note_usage(Result& result, const Answer& answer) {
    result.cpu_seconds = std::max(result.cpu_seconds, std::ceil(answer.cpu_seconds * 1000) / 1000);
    result.memory_bytes =
        std::max(result.memory_bytes, (answer.memory_bytes + mebibyte - 1) / mebibyte * mebibyte);
}

Scorecard run_suite(Runner& runner, const Suite& suite) {
    Scorecard card{.result = {.verdict = Verdict::AC, .score = 0}};
    Result& result = card.result;
    for (auto first = suite.begin(); first != suite.end();) {
        const Group& group = *std::ranges::find(groups, first->group, &Group::name);
        const auto last = std::find_if(
            first, suite.end(), [&](const TestCase& test) { return test.group != group.name; });
        // What cannot finish the first example is an endless loop, which costs one time limit.
        // What is only slow on some cases can still win the other groups.
        const bool endless = result.verdict == Verdict::TLE && card.first_failure == &suite.front();
        const Verdict verdict = endless ? Verdict::TLE : run_group(runner, {first, last}, card);
        result.groups.push_back({std::string(group.name), verdict});
        *result.score += verdict == Verdict::AC ? group.points : 0;
        if (result.verdict == Verdict::AC) {
            result.verdict = verdict;
        }
        first = last;
    }
    return card;
}

}  // namespace lookback
