#include "judge/fuzzing/shrinking.hpp"

#include <fmt/core.h>

#include <functional>

#include "generators/nudging.hpp"
#include "generators/rapidcheck/shrinker.hpp"
#include "judge/exercises/call_text.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// A case counts as one more try for each so many numbers; a number of the result costs more.
constexpr std::size_t entries_per_try = 2000;
constexpr std::size_t result_entry_cost = 4;
// The share of an unconvincing error's excess that shrinking must keep.
constexpr double kept_error = 0.75;
// An earlier call up to this size is spelt out in the message.
constexpr std::size_t most_quoted_entries = 32;
// Bounds on the answers that an exercise remembers, which then take a few MiB at most.
constexpr std::size_t most_remembered_answers = 1000;
constexpr std::size_t most_remembered_numbers = 256;

using Run = std::function<Answer(const Input&)>;

// Whether a case fails in the same way as the one that is being shrunk. It may measure its
// rounding.
using FailsAlike = std::function<bool(SolvedCase&, const Answer&)>;

struct Shrinking {
    const Exercise& exercise;
    std::size_t tries;
    Run run;
    std::function<bool()> must_stop;
};

// Most of a class starts to shrink from the same example, and so tries the same few cases.
SolvedCase solved_shrink(const Exercise& exercise, const SolvedCase& parent, const Input& shrink) {
    SolvedCase test{.input = at_precision(exercise.signature, exercise.precision, shrink)};
    const auto answer = [&] {
        return Expected{solve(exercise, test.input).output.value_or(Output())};
    };
    const bool is_small =
        parent.input.entries() + parent.expected.numbers.size() <= most_remembered_numbers;
    test.expected = is_small && exercise.needs_screening()
                        ? exercise.shrinking_answers.get_within(
                              most_remembered_answers,
                              digest({format_input(exercise.signature, test.input)}), answer)
                        : answer();
    return test;
}

// Takes the first shrink that is legal and still fails alike, again and again.
Failure descend(const Shrinking& shrinking, Failure best, const FailsAlike& fails_alike) {
    const Exercise& exercise = shrinking.exercise;
    auto candidates =
        shrinkable_input(exercise.signature, best.test.input, exercise.families.own_shrinks)
            .shrinks();
    for (std::size_t spent = 0; spent < shrinking.tries && !shrinking.must_stop();) {
        const auto candidate = candidates.next();
        if (!candidate) {
            break;
        }
        SolvedCase tried = solved_shrink(exercise, best.test, candidate->value());
        spent += 1 + (tried.input.bulk() + result_entry_cost * tried.expected.numbers.size()) /
                         entries_per_try;
        if (!tried.has_answer()) {
            continue;
        }
        if (Answer answer = shrinking.run(tried.input); fails_alike(tried, answer)) {
            best.test = std::move(tried);
            best.answer = std::move(answer);
            candidates = candidate->shrinks();
        }
    }
    return best;
}

// The error must stay convincing, or else keep most of its size.
Failure smallest_failing(const Shrinking& shrinking, const Failure& start) {
    const Exercise& exercise = shrinking.exercise;
    if (!exercise.families.may_shrink(exercise)) {
        return start;
    }
    const Checker checker = exercise.checker();
    const Verdict verdict = verdict_on(checker, start.test.expected, start.answer);
    const double least_error =
        std::min(convincing_error,
                 1 + kept_error * (error_of(checker, start.test.expected, start.answer) - 1));
    const FailsAlike seems_to_fail = [&](const SolvedCase& test, const Answer& answer) {
        return verdict_on(checker, test.expected, answer) == verdict &&
               error_of(checker, test.expected, answer) >= least_error;
    };
    const FailsAlike really_fails = [&](SolvedCase& test, const Answer& answer) {
        return seems_to_fail(test, answer) && fails_beyond_rounding(exercise, test, answer) &&
               seems_to_fail(test, answer);
    };
    // Measuring a case's rounding takes a dozen runs of the reference, and seldom changes anything.
    // So it is done at every step only if the case that was found without it is excused.
    Failure quick = descend(shrinking, start, seems_to_fail);
    return really_fails(quick.test, quick.answer) ? quick : descend(shrinking, start, really_fails);
}

Failure shrunk_by(const Subject& subject, const Failure& failure, std::size_t tries,
                  const Run& run) {
    return smallest_failing({subject.exercise(), tries, run, [&] { return subject.is_spent(); }},
                            failure);
}

std::optional<Failure> failure_on(const Subject& subject, const SolvedCase& test, Answer answer,
                                  std::span<const Input> earlier = {}) {
    if (subject.verdict(test, answer) == Verdict::AC) {
        return std::nullopt;
    }
    return Failure{test, std::move(answer), {earlier.begin(), earlier.end()}};
}

std::optional<Failure> failure_afresh(Subject& subject, const SolvedCase& test,
                                      std::span<const Input> earlier = {}) {
    return failure_on(subject, test, subject.ask_afresh(test.input, earlier), earlier);
}

// A submission that matched a suspect on every probe keeps no state, so its warm process will do.
// Everybody in a class who makes that mistake shares the work of shrinking, so no one student's
// deadline may cut it short.
std::optional<Failure> by_suspect(Subject& subject, const SolvedCase& start,
                                  const Suspect& suspect) {
    const Exercise& exercise = subject.exercise();
    const Run run = [&](const Input& input) { return Answer{.output = suspect.answer(input)}; };
    const std::size_t tries = subject.effort().calls;
    const std::string key =
        digest({suspect.key, std::to_string(tries), format_input(exercise.signature, start.input)});
    const SolvedCase& test = exercise.shrunk_cases.get(key, [&] {
        const Failure first{start, run(start.input)};
        return subject.verdict(start, first.answer) == Verdict::AC
                   ? SolvedCase()
                   : smallest_failing({exercise, tries, run, [] { return false; }}, first).test;
    });
    return test.has_answer() ? failure_on(subject, test, subject.ask(test.input)) : std::nullopt;
}

// Looks for a few earlier calls after which the case fails.
std::optional<Failure> with_history(Subject& subject, const Failure& failure) {
    std::optional<Failure> found;
    const auto fails_after = [&](std::span<const Input> earlier) {
        auto again =
            subject.is_spent() ? std::nullopt : failure_afresh(subject, failure.test, earlier);
        const bool fails = again.has_value();
        if (fails) {
            found = std::move(again);
        }
        return fails;
    };
    std::span<const Input> earlier = failure.earlier;
    if (earlier.empty() || fails_after(earlier.last(1)) || fails_after(earlier.first(1)) ||
        !fails_after(earlier)) {
        return found;
    }
    while (earlier.size() > 1) {
        const std::size_t half = earlier.size() / 2;
        if (fails_after(earlier.subspan(half))) {
            earlier = earlier.subspan(half);
        } else if (fails_after(earlier.first(half))) {
            earlier = earlier.first(half);
        } else {
            break;
        }
    }
    return found;
}

std::string describe_history(const Exercise& exercise, std::span<const Input> earlier) {
    const std::string calls =
        earlier.size() == 1 && earlier.front().bulk() <= most_quoted_entries
            ? std::string(trimmed(
                  format_call(exercise, arguments_of(exercise.signature, earlier.front()), {})))
            : fmt::format("{} earlier {}", earlier.size(), earlier.size() == 1 ? "call" : "calls");
    return "state is kept between calls: this case passes in a new process, but fails after " +
           calls;
}

}  // namespace

Shrunk shrink_failure(Subject& subject, const Failure& failure,
                      const std::optional<Suspect>& suspect) {
    if (auto found = suspect ? by_suspect(subject, failure.test, *suspect) : std::nullopt) {
        return {std::move(*found)};
    }
    const Effort& effort = subject.effort();
    const Failure small = shrunk_by(subject, {failure.test, failure.answer},
                                    subject.is_function() ? effort.calls : effort.processes,
                                    [&](const Input& input) { return subject.ask(input); });
    if (auto confirmed = failure_afresh(subject, small.test)) {
        return {std::move(*confirmed)};
    }

    // The warm process has misled the shrinker, so from here on each run gets a new one.
    std::optional<Failure> found = failure_afresh(subject, failure.test);
    if (!found && subject.is_function()) {
        found = with_history(subject, failure);
    }
    if (found) {
        const std::vector<Input>& earlier = found->earlier;
        Failure smaller = shrunk_by(subject, *found, effort.processes / 2, [&](const Input& input) {
            return subject.ask_afresh(input, earlier);
        });
        if (earlier.empty() || failure_afresh(subject, smaller.test)) {
            smaller.earlier.clear();
            return {std::move(smaller)};
        }
        if (failure_afresh(subject, smaller.test, earlier)) {
            return {std::move(smaller), Recurs::after_earlier_calls};
        }
    }
    return {small, Recurs::not_always};
}

Trial counterexample_of(Subject& subject, const Shrunk& shrunk) {
    const Exercise& exercise = subject.exercise();
    const auto& [test, answer, earlier] = shrunk.failure;
    Trial trial = make_trial(exercise, test, answer);
    switch (shrunk.recurs) {
        case Recurs::alone:
            add_crash_site(trial, subject.runnable(), test.input, exercise.limits);
            break;
        case Recurs::after_earlier_calls:
            trial.message.insert(0, describe_history(exercise, earlier) + '\n');
            break;
        case Recurs::not_always:
            trial.message.insert(0, "this case fails on some runs and passes on others\n");
            break;
    }
    return trial;
}

}  // namespace lookback
