#include "judge/fuzzing/explain.hpp"

#include <algorithm>

#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/fuzzing/observing.hpp"
#include "judge/fuzzing/shrinking.hpp"

namespace lookback {
namespace {

constexpr Effort grading_effort{
    .calls = 400, .processes = 24, .broken_limits = 1, .backstop = std::chrono::seconds(60)};

// A function is quick enough to be tried on several public suites.
constexpr int suites_for_a_function = 4;

// For a fault that no probe shows: it needs a bulky case, or luck.
std::optional<Failure> search_groups(Subject& subject, std::span<const std::string_view> wanted) {
    const Exercise& exercise = subject.exercise();
    for (int round = 0; round < (subject.is_function() ? suites_for_a_function : 1); ++round) {
        TestSet tests = planned_inputs(exercise, std::string(public_seed) + std::to_string(round));
        std::vector<Input> earlier;
        for (SolvedCase& test : tests) {
            if (subject.is_spent()) {
                return std::nullopt;
            }
            if (std::ranges::find(wanted, test.group) == wanted.end()) {
                continue;
            }
            fill_in_answers(exercise, {&test, 1});
            if (!test.has_answer()) {
                continue;
            }
            Answer answer = subject.ask(test.input);
            if (!broke_limit(answer.ending) && fails_beyond_rounding(exercise, test, answer)) {
                return Failure{std::move(test), std::move(answer), std::move(earlier)};
            }
            earlier.push_back(std::move(test.input));
        }
    }
    return std::nullopt;
}

}  // namespace

Explanation explain_failure(const Exercise& exercise, const Runnable& runnable,
                            std::span<const std::string_view> failed_groups, Runner* warm) {
    Subject subject(exercise, runnable, grading_effort, warm);
    Probed probed = probe(subject);
    Explanation explanation{.behaviour = behaviour_of(subject, probed)};
    auto& [suspect, failure, answers, is_complete] = probed;
    if (!failure && !subject.is_spent()) {
        failure = search_groups(subject, failed_groups);
    }
    if (suspect) {
        explanation.diagnosis = suspect->diagnosis;
    }
    if (failure) {
        const Shrunk shrunk =
            subject.is_spent() ? Shrunk{*failure} : shrink_failure(subject, *failure, suspect);
        explanation.counterexample = counterexample_of(subject, shrunk);
        // What depends on earlier calls or on luck is no fact about the input.
        if (shrunk.recurs == Recurs::alone) {
            explanation.clues = confirmed_clues(subject, probed, shrunk.failure);
        }
    }
    return explanation;
}

std::optional<Answer> find_forbidden_call(const Exercise& exercise, const Runnable& runnable) {
    Subject subject(exercise, runnable, grading_effort);
    std::optional<Answer> found;
    for_each_answer(subject.solver(), inputs_of(exercise.probes()),
                    [&](std::size_t, Answer& answer) {
                        if (!answer.forbidden.empty()) {
                            found = std::move(answer);
                        }
                        return !found && !subject.is_spent();
                    });
    return found;
}

}  // namespace lookback
