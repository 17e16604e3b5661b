#include "judge/grading/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/exercises/screening.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/fuzzing/explain.hpp"
#include "judge/grading/group_run.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// Starting a runtime for every case takes this long in all, however short the time limit is.
constexpr double least_budget_seconds = 60;
constexpr std::size_t most_message_bytes = 4000;

// A signature with many sizes gets more cases, and each of them must have its share.
double budget_for(const Exercise& exercise, const TestSet& suite) {
    constexpr double usual_cases = 150;
    return std::max(least_budget_seconds,
                    time_limits_per_submission * exercise.limits.cpu_seconds) *
           std::max(1.0, static_cast<double>(suite.size()) / usual_cases);
}

class Scorer {
public:
    Scorer(const Exercise& exercise, const Runnable& runnable, const CaseTexts& texts, Cores& cores)
        : exercise_(exercise), runnable_(runnable), texts_(texts), cores_(cores) {}

    Result score(const TestSet& suite, std::span<const Answer> example_answers) {
        seconds_left_ = budget_seconds_ = budget_for(exercise_, suite);
        auto runner = runnable_.resume(exercise_.limits, &texts_);
        score_examples(example_answers, *runner);
        // What cannot finish the first example is an endless loop, which costs one time limit.
        // What is only slow on some cases can still win the other groups.
        if (example_answers.front().ending == Verdict::TLE) {
            seconds_left_ = 0;
        }
        if (!result_.forbidden.empty()) {
            return forfeited(example_answers.back().problem);
        }
        runner->begin_hidden_cases();
        for (const Group& group : std::span(exercise_.groups).subspan(1)) {
            if (const auto tests = tests_in(suite, group); !tests.empty()) {
                score_hidden_group(group, tests, *runner);
            }
        }
        runner.reset();
        if (!result_.forbidden.empty()) {
            return forfeited(describe_hidden_forbidden_call());
        }
        if (hidden_failure_ != nullptr) {
            describe_hidden_failure();
        }
        leave_out_large_counterexample();
        return std::move(result_);
    }

private:
    void score_examples(std::span<const Answer> answers, Runner& runner) {
        for (const Answer& answer : answers) {
            note_usage(result_, answer, Secrecy::shown);
        }
        const SolvedCase& last = exercise_.examples().at(answers.size() - 1);
        Trial trial = make_trial(exercise_, last, answers.back());
        result_.verdict = trial.verdict;
        result_.groups.push_back({std::string(examples_group), trial.verdict});
        result_.forbidden = answers.back().forbidden;
        if (trial.verdict != Verdict::AC && result_.forbidden.empty()) {
            add_crash_site(trial, runnable_, last.input, exercise_.limits);
            result_.message =
                fmt::format("On {}: {}", replaced(last.name, "-", " "), trial.message);
            result_.counterexample = std::move(trial);
            explain(&runner);
        }
    }

    void score_hidden_group(const Group& group, std::span<const SolvedCase> tests, Runner& runner) {
        const auto start = [&] {
            auto another = runnable_.start(exercise_.limits, &texts_);
            another->begin_hidden_cases();
            return another;
        };
        const GroupRun run{exercise_.checker(), tests, seconds_left_,
                           result_.verdict == Verdict::AC && seconds_left_ > budget_seconds_ / 2};
        const std::vector<Answer> answers = runnable_.form() == Form::program
                                                ? answer_on_spare_cores(run, runner, cores_, start)
                                                : answer_in_turn(run, runner);
        for (const Answer& answer : answers) {
            note_usage(result_, answer, Secrecy::hidden);
            seconds_left_ -= answer.spent_seconds;
            result_.forbidden = answer.forbidden.empty() ? result_.forbidden : answer.forbidden;
        }
        const SolvedCase& last = tests[answers.empty() ? 0 : answers.size() - 1];
        Verdict verdict = answers.empty()
                              ? Verdict::AC
                              : verdict_on(exercise_.checker(), last.expected, answers.back());
        const bool over_budget = verdict == Verdict::AC && answers.size() < tests.size();
        verdict = over_budget ? Verdict::TLE : verdict;
        result_.groups.push_back({std::string(group.name), verdict, group.points});
        *result_.score += verdict == Verdict::AC ? group.points : 0;
        if (verdict == Verdict::AC || result_.verdict != Verdict::AC) {
            return;
        }
        result_.verdict = verdict;
        if (over_budget) {
            result_.message = fmt::format(
                "Time limit exceeded in {}: the hidden tests together took more than {:.0f} s of "
                "CPU and sleep",
                group.name, budget_seconds_);
        } else {
            hidden_failure_ = &last;
        }
    }

    void describe_hidden_failure() {
        explain(nullptr);
        result_.message = fmt::format("{} on a hidden test in {} ({})", title_of(result_.verdict),
                                      hidden_failure_->group, hidden_failure_->purpose);
        if (result_.counterexample) {
            result_.message += ". On the counterexample: " + result_.counterexample->message;
        }
    }

    // `warm`, if given, has seen only public cases.
    void explain(Runner* warm) {
        if (result_.verdict != Verdict::WA && result_.verdict != Verdict::RE) {
            return;
        }
        std::vector<std::string_view> failed_groups;
        for (const GroupResult& group : result_.groups) {
            if (group.verdict != Verdict::AC) {
                failed_groups.emplace_back(group.name);
            }
        }
        as_far_as_possible([&] {
            Explanation found = explain_failure(exercise_, runnable_, failed_groups, warm);
            result_.diagnosis = std::move(found.diagnosis);
            result_.clues = std::move(found.clues);
            result_.behaviour = std::move(found.behaviour);
            if (found.counterexample) {
                result_.counterexample = std::move(found.counterexample);
            }
        });
    }

    // The grade is decided by now, and stands whatever goes wrong in explaining it. The cause may
    // quote the reference, so the note leaves it out.
    void as_far_as_possible(const auto& explaining) {
        try {
            explaining();
        } catch (const std::exception&) {
            result_.notes.emplace_back("The judge could not finish explaining this result.");
        }
    }

    // What the code said about the call while it held hidden cases may not be shown.
    std::string describe_hidden_forbidden_call() {
        std::optional<Answer> on_public_case;
        as_far_as_possible([&] { on_public_case = find_forbidden_call(exercise_, runnable_); });
        return on_public_case
                   ? on_public_case->problem
                   : fmt::format("On a hidden test it calls {}, which this exercise forbids",
                                 result_.forbidden);
    }

    Result forfeited(std::string_view message) {
        const Result zero =
            not_run(Verdict::WA, abridged(message, most_message_bytes), exercise_.groups);
        result_.verdict = zero.verdict;
        result_.score = zero.score;
        result_.message = zero.message;
        result_.groups = zero.groups;
        return std::move(result_);
    }

    void leave_out_large_counterexample() {
        if (const auto& trial = result_.counterexample;
            trial && trial->number_count() > most_trial_numbers) {
            const Signature& signature = exercise_.signature;
            result_.notes.push_back(
                fmt::format("The smallest failure found is {}, which is too large to show.",
                            sizes_in_words(signature, input_from(signature, trial->input))));
            result_.counterexample.reset();
        }
    }

    const Exercise& exercise_;
    const Runnable& runnable_;
    const CaseTexts& texts_;
    Cores& cores_;
    double budget_seconds_ = 0;
    double seconds_left_ = 0;
    Result result_{.verdict = Verdict::AC, .score = 0};
    const SolvedCase* hidden_failure_ = nullptr;  // if it is the first failure of all
};

}  // namespace

void note_usage(Result& result, const Answer& answer, Secrecy secrecy) {
    const double seconds = std::ceil(answer.cpu_seconds * 1000) / 1000;
    const std::size_t bytes = (answer.memory_bytes + mebibyte - 1) / mebibyte * mebibyte;
    result.cpu_seconds = std::max(result.cpu_seconds, seconds);
    result.memory_bytes = std::max(result.memory_bytes, bytes);
    if (secrecy == Secrecy::shown) {
        result.public_cpu_seconds = std::max(result.public_cpu_seconds, seconds);
        result.public_memory_bytes = std::max(result.public_memory_bytes, bytes);
    }
}

Result score_submission(const Exercise& exercise, const Built& built, const TestSet& suite,
                        const CaseTexts& texts, Cores& cores) {
    return Scorer(exercise, *built.runnable, texts, cores).score(suite, built.example_answers);
}

}  // namespace lookback
