#include "judge/grading/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/fuzzing/explain.hpp"
#include "judge/grading/group_run.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

std::span<const TestCase> tests_in(const Suite& suite, const Group& group) {
    const auto inside = [&](const TestCase& test) { return test.group == group.name; };
    const auto first = std::ranges::find_if(suite, inside);
    return {first, std::find_if_not(first, suite.end(), inside)};
}

// `warm`, if given, has seen only public cases.
void explain(Result& result, const Program& program, const Limits& limits, Runner* warm) {
    if (result.verdict != Verdict::WA && result.verdict != Verdict::RE) {
        return;
    }
    std::vector<std::string_view> failed_groups;
    for (const GroupResult& group : result.groups) {
        if (group.verdict != Verdict::AC) {
            failed_groups.emplace_back(group.name);
        }
    }
    auto [diagnosis, counterexample] = explain_failure(program, limits, failed_groups, warm);
    result.diagnosis = std::move(diagnosis);
    if (counterexample) {
        result.counterexample = std::move(counterexample);
    }
}

}  // namespace

// Rounded, so that they cannot spell out much of a hidden case.
void note_usage(Result& result, const Answer& answer) {
    result.cpu_seconds = std::max(result.cpu_seconds, std::ceil(answer.cpu_seconds * 1000) / 1000);
    result.memory_bytes =
        std::max(result.memory_bytes, (answer.memory_bytes + mebibyte - 1) / mebibyte * mebibyte);
}

Result score_program(const Program& program, const Limits& limits, const Suite& suite,
                     const CaseTexts& texts, Cores& cores) {
    Result result{.verdict = Verdict::AC, .score = 0};
    const auto start = [&] { return program.start(limits, &texts); };
    auto runner = start();
    const TestCase* first_failure = nullptr;
    for (const Group& group : groups) {
        const auto tests = tests_in(suite, group);
        if (tests.empty()) {
            continue;
        }
        // What cannot finish the first example is an endless loop, which costs one time limit.
        // What is only slow on some cases can still win the other groups.
        if (result.verdict == Verdict::TLE && first_failure == &suite.front()) {
            result.groups.push_back({std::string(group.name), Verdict::TLE});
            continue;
        }
        const auto answers = program.form() == Form::program && group.name != examples_group
                                 ? answer_on_spare_cores(*runner, tests, cores, start)
                                 : answer_in_turn(*runner, tests);
        for (const Answer& answer : answers) {
            note_usage(result, answer);
        }
        const TestCase& last = tests[answers.size() - 1];
        const Verdict verdict = verdict_on(last.expected, answers.back());
        result.groups.push_back({std::string(group.name), verdict});
        *result.score += verdict == Verdict::AC ? group.points : 0;
        if (verdict == Verdict::AC || first_failure != nullptr) {
            continue;
        }
        first_failure = &last;
        result.verdict = verdict;
        if (group.name == examples_group) {
            result.counterexample = make_trial(last.input, answers.back());
            result.message = fmt::format("On {}: {}", replaced(first_failure->name, "-", " "),
                                         result.counterexample->message);
            explain(result, program, limits, runner.get());
        }
    }
    runner.reset();
    if (first_failure != nullptr && first_failure->group != examples_group) {
        explain(result, program, limits, nullptr);
        result.message = fmt::format("{} on a hidden test in {} ({})", title_of(result.verdict),
                                     first_failure->group, first_failure->purpose);
        if (result.counterexample) {
            result.message += ". On the counterexample: " + result.counterexample->message;
        }
    }
    return result;
}

}  // namespace lookback
