#include "judge/grading/trying.hpp"

#include <fmt/core.h>

#include "generators/nudging.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/grading/scoring.hpp"

namespace lookback {
namespace {

// What the reference says when it refuses an input is its author's, so the note is the judge's own.
TestSet cases_to_try(const Exercise& exercise, std::span<const Arguments> inputs,
                     std::vector<std::string>& notes) {
    TestSet cases = exercise.examples();
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        SolvedCase own{.input = at_precision(exercise.signature, exercise.precision,
                                             input_from(exercise.signature, inputs[index]))};
        fill_in_answers(exercise, {&own, 1});
        const std::string which =
            inputs.size() == 1 ? "Your input" : fmt::format("Your input {}", index + 1);
        if (!own.has_answer()) {
            notes.push_back(which + " was not run: the exercise has no answer for it.");
            continue;
        }
        const Output answer = own.expected;
        allow_for_rounding(exercise, {&own, 1}, Scrutiny::of_a_finding);
        if (!own.has_answer() || exercise.checker().is_blunt(own.expected)) {
            notes.push_back(which +
                            " is so sensitive to rounding that right solutions may disagree on it. "
                            "The hidden tests allow for that.");
            own.expected = {answer, own.expected.allowances};
        }
        cases.push_back(std::move(own));
    }
    return cases;
}

}  // namespace

Result try_submission(const Exercise& exercise, const Built& built,
                      std::span<const Arguments> inputs) {
    Result result{.verdict = Verdict::AC};
    const auto runner = built.runnable->resume(exercise.limits);
    const TestSet cases = cases_to_try(exercise, inputs, result.notes);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const SolvedCase& test = cases[index];
        const Answer answer = index < built.example_answers.size() ? built.example_answers[index]
                                                                   : runner->run_one(test.input);
        note_usage(result, answer, Secrecy::shown);
        Trial trial = make_trial(exercise, test, answer);
        result.forbidden = answer.forbidden.empty() ? result.forbidden : answer.forbidden;
        if (result.verdict == Verdict::AC) {
            add_crash_site(trial, *built.runnable, test.input, exercise.limits);
            result.verdict = trial.verdict;
            result.message = trial.message;
        }
        if (trial.number_count() > most_trial_numbers) {
            result.notes.push_back(fmt::format("Case {} is too large to show. Its verdict is {}.",
                                               index + 1, to_string(trial.verdict)));
        } else {
            result.trials.push_back(std::move(trial));
        }
        if (answer.ending == Verdict::TLE) {
            break;
        }
    }
    return result;
}

}  // namespace lookback
