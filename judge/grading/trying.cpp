#include "judge/grading/trying.hpp"

#include <fmt/core.h>

#include "generators/nudging.hpp"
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
        if (own.expected.empty()) {
            notes.push_back(which + " was not run: the exercise has no answer for it.");
            continue;
        }
        if (!is_fair(exercise, own)) {
            notes.push_back(which +
                            " is so sensitive to rounding that right solutions may disagree on it. "
                            "No hidden test is like that.");
        }
        cases.push_back(std::move(own));
    }
    return cases;
}

}  // namespace

Result try_submission(const Exercise& exercise, const Built& built,
                      std::span<const Arguments> inputs) {
    Result result{.verdict = Verdict::AC};
    const auto runner = built.runnable->start(exercise.limits);
    for (const SolvedCase& test : cases_to_try(exercise, inputs, result.notes)) {
        const std::size_t index = result.trials.size();
        const Answer answer = index < built.example_answers.size() ? built.example_answers[index]
                                                                   : runner->run_one(test.input);
        note_usage(result, answer, Secrecy::shown);
        Trial& trial = result.trials.emplace_back(make_trial(exercise, test, answer));
        if (result.verdict == Verdict::AC) {
            add_crash_site(trial, *built.runnable, test.input, exercise.limits);
            result.verdict = trial.verdict;
            result.message = trial.message;
        }
        if (trial.verdict == Verdict::TLE) {
            break;
        }
    }
    return result;
}

}  // namespace lookback
