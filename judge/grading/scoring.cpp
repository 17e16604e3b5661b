#include "judge/grading/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/fuzzing/explain.hpp"
#include "judge/grading/group_run.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// Starting a runtime for every case takes this long in all, however short the time limit is.
constexpr double least_budget_seconds = 60;

std::span<const SolvedCase> tests_in(const TestSet& suite, const Group& group) {
    const auto inside = [&](const SolvedCase& test) { return test.group == group.name; };
    const auto first = std::ranges::find_if(suite, inside);
    return {first, std::find_if_not(first, suite.end(), inside)};
}

class Scorer {
public:
    Scorer(const Exercise& exercise, const Runnable& runnable, const CaseTexts& texts, Cores& cores)
        : exercise_(exercise),
          runnable_(runnable),
          texts_(texts),
          cores_(cores),
          budget_seconds_(std::max(least_budget_seconds,
                                   time_limits_per_submission * exercise.limits.cpu_seconds)),
          seconds_left_(budget_seconds_) {}

    Result score(const TestSet& suite, std::span<const Answer> example_answers) {
        auto runner = runnable_.start(exercise_.limits, &texts_);
        score_examples(example_answers, *runner);
        // What cannot finish the first example is an endless loop, which costs one time limit.
        // What is only slow on some cases can still win the other groups.
        if (example_answers.front().ending == Verdict::TLE) {
            seconds_left_ = 0;
        }
        runner->begin_hidden_cases();
        for (const Group& group : std::span(exercise_.groups).subspan(1)) {
            if (const auto tests = tests_in(suite, group); !tests.empty()) {
                score_hidden_group(group, tests, *runner);
            }
        }
        runner.reset();
        if (hidden_failure_ != nullptr) {
            describe_hidden_failure();
        }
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
        if (trial.verdict != Verdict::AC) {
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
        const GroupRun run{exercise_.tolerance, tests, seconds_left_};
        const std::vector<Answer> answers = runnable_.form() == Form::program
                                                ? answer_on_spare_cores(run, runner, cores_, start)
                                                : answer_in_turn(run, runner);
        for (const Answer& answer : answers) {
            note_usage(result_, answer, Secrecy::hidden);
            seconds_left_ -= answer.spent_seconds;
        }
        const SolvedCase& last = tests[answers.empty() ? 0 : answers.size() - 1];
        Verdict verdict = answers.empty()
                              ? Verdict::AC
                              : verdict_on(exercise_.tolerance, last.expected, answers.back());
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
                "Time limit exceeded in {}: the hidden tests together took more than {} s of CPU "
                "and sleep",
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
        auto [diagnosis, counterexample] =
            explain_failure(exercise_, runnable_, failed_groups, warm);
        result_.diagnosis = std::move(diagnosis);
        if (counterexample) {
            result_.counterexample = std::move(counterexample);
        }
    }

    const Exercise& exercise_;
    const Runnable& runnable_;
    const CaseTexts& texts_;
    Cores& cores_;
    const double budget_seconds_;
    double seconds_left_;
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
