#include "judge/fuzzing/counterexample.hpp"

#include <fmt/core.h>

#include <functional>

#include "checker/answer.hpp"
#include "generators/rapidcheck/arbitrary.hpp"
#include "judge/fuzzing/trial.hpp"
#include "judge/support/text.hpp"
#include "solution/reference.hpp"

namespace lookback {
namespace {

using Fails = std::function<bool(const Case&)>;

// Takes the first shrink that still fails, again and again. A large case counts as several tries.
Case shrunk(const Case& input, const Subject& subject, std::size_t tries, const Fails& fails) {
    rc::Shrinkable<Case> best = shrinkable_case(input);
    auto candidates = best.shrinks();
    for (std::size_t spent = 0; spent < tries && !subject.is_spent();) {
        const auto candidate = candidates.next();
        if (!candidate) {
            break;
        }
        const Case tried = candidate->value();
        spent += 1 + (tried.keys.size() + 4 * tried.key_count()) / 2000;
        if (fails(tried)) {
            best = *candidate;
            candidates = best.shrinks();
        }
    }
    return best.value();
}

// Shrinks for as long as `run` gives the same verdict as `trial`.
Trial shrunk_trial(Trial trial, const Subject& subject, std::size_t tries,
                   const std::function<Answer(const Case&)>& run) {
    const Case start = trial.input;
    shrunk(start, subject, tries, [&](const Case& input) {
        const Answer answer = run(input);
        const bool same = verdict_on(attentionWeights(input), answer) == trial.verdict;
        if (same) {
            trial = make_trial(input, answer);
        }
        return same;
    });
    return trial;
}

std::optional<Trial> failed_trial(const Case& input, const Answer& answer) {
    Trial trial = make_trial(input, answer);
    return trial.verdict == Verdict::AC ? std::nullopt : std::optional(std::move(trial));
}

// A submission that matched a suspect on every probe keeps no state, so its warm process will do.
std::optional<Trial> by_suspect(Subject& subject, const Case& start, const Suspect& suspect) {
    const Fails fails = [&](const Case& input) {
        return !accepts(attentionWeights(input), suspect.weights(input));
    };
    if (!fails(start)) {
        return std::nullopt;
    }
    const Case input = shrunk(start, subject, subject.effort().calls, fails);
    return failed_trial(input, subject.ask(input));
}

// Looks for a few earlier calls after which the case fails.
std::optional<Counterexample> with_history(Subject& subject, const Failure& failure) {
    std::optional<Counterexample> found;
    const auto fails_after = [&](std::span<const Case> earlier) {
        if (subject.is_spent()) {
            return false;
        }
        const auto trial = failed_trial(failure.input, subject.ask_afresh(failure.input, earlier));
        if (trial) {
            found = {*trial, Recurs::after_earlier_calls, {earlier.begin(), earlier.end()}};
        }
        return trial.has_value();
    };
    std::span<const Case> earlier = failure.earlier;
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

std::string describe_history(std::span<const Case> earlier) {
    const std::string calls =
        earlier.size() == 1 && earlier.front().keys.size() <= 32
            ? "after " + std::string(trimmed(
                             format_call(earlier.front(), Language::python, Form::function)))
            : fmt::format("after {} earlier {}", earlier.size(),
                          earlier.size() == 1 ? "call" : "calls");
    return fmt::format(
        "state is kept between calls: this case passes in a new process, but fails {}", calls);
}

Counterexample with_note(Counterexample found, std::string_view note) {
    found.trial.message = fmt::format("{}\n{}", note, found.trial.message);
    return found;
}

}  // namespace

Counterexample pin_down(Subject& subject, const Failure& failure,
                        const std::optional<Suspect>& suspect) {
    if (const auto trial = suspect ? by_suspect(subject, failure.input, *suspect) : std::nullopt) {
        return {*trial};
    }
    const Effort& effort = subject.effort();
    const Trial original = make_trial(failure.input, failure.answer);
    const Trial small =
        shrunk_trial(original, subject, subject.is_function() ? effort.calls : effort.processes,
                     [&](const Case& input) { return subject.ask(input); });
    if (const auto confirmed = failed_trial(small.input, subject.ask_afresh(small.input))) {
        return {*confirmed};
    }

    // The warm process has misled the shrinker, so from here on each run gets a new one.
    std::optional<Counterexample> found;
    if (const auto alone = failed_trial(failure.input, subject.ask_afresh(failure.input))) {
        found = {*alone};
    } else if (subject.is_function()) {
        found = with_history(subject, failure);
    }
    if (found) {
        found->trial = shrunk_trial(
            found->trial, subject, effort.processes / 2,
            [&](const Case& input) { return subject.ask_afresh(input, found->earlier); });
        const Case& input = found->trial.input;
        if (found->recurs == Recurs::alone) {
            return *found;
        }
        if (failed_trial(input, subject.ask_afresh(input))) {
            return {found->trial};
        }
        if (failed_trial(input, subject.ask_afresh(input, found->earlier))) {
            return with_note(*found, describe_history(found->earlier));
        }
    }
    return with_note({small, Recurs::not_always},
                     "this case fails on some runs and passes on others");
}

}  // namespace lookback
