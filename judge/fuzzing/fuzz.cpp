#include "judge/fuzzing/fuzz.hpp"

#include "judge/fuzzing/laws.hpp"
#include "judge/fuzzing/observing.hpp"
#include "judge/fuzzing/shrinking.hpp"

namespace lookback {
namespace {

constexpr Effort fuzzing_effort{
    .calls = 10000, .processes = 80, .broken_limits = 2, .backstop = std::chrono::seconds(20)};

void investigate(FuzzReport& report, Subject& subject, Failure failure) {
    const Exercise& exercise = subject.exercise();
    std::optional<Suspect> suspect;
    Probed probed;
    if (!broke_limit(failure.answer.ending)) {
        probed = probe(subject);
        suspect = probed.suspect;
        // The search stops at the first error past what is allowed, which may look like rounding.
        if (const double error = subject.error(failure.test, failure.answer);
            probed.failure && error < convincing_error &&
            subject.error(probed.failure->test, probed.failure->answer) > error) {
            failure = *probed.failure;
        }
    }
    // The diagnosis must be of the failure that is shown, not of a second fault.
    if (suspect && !suspect->approximate &&
        exercise.checker().accepts(failure.test.expected, suspect->answer(failure.test.input))) {
        suspect.reset();
    }
    Shrunk found = shrink_failure(subject, failure, suspect);
    if (suspect) {
        report.diagnosis = suspect->diagnosis;
        // So far, only the warm process has run the shrunk case.
        found.failure.answer = subject.ask_afresh(found.failure.test.input);
        if (subject.verdict(found.failure.test, found.failure.answer) == Verdict::AC) {
            found = shrink_failure(subject, failure, std::nullopt);
        }
    }
    const Trial& trial = report.counterexample.emplace(counterexample_of(subject, found));
    report.verdict = trial.verdict;
    report.message = trial.message;
    report.is_repeatable = found.recurs == Recurs::alone;
    report.broken_laws =
        report.is_repeatable ? broken_laws(subject, found.failure) : std::vector{repeatable_law};
    if (report.is_repeatable && !broke_limit(report.verdict)) {
        report.clues = confirmed_clues(subject, probed, found.failure);
    }
    for (Input& call : found.failure.earlier) {
        report.earlier_calls.push_back(arguments_of(exercise.signature, std::move(call)));
    }
}

}  // namespace

FuzzReport fuzz(const Exercise& exercise, const Runnable& runnable,
                const SearchSettings& settings) {
    const Clock::time_point start = Clock::now();
    // The first runner has answered the examples. Dropping it leaves no earlier call unaccounted
    // for.
    runnable.start(exercise.limits).reset();
    auto [cases, left_out, failure, coverage] = search(exercise, runnable, settings);
    FuzzReport report{.cases = cases,
                      .left_out = left_out,
                      .form = runnable.form(),
                      .coverage = std::move(coverage)};
    if (failure) {
        Subject subject(exercise, runnable, fuzzing_effort);
        investigate(report, subject, *failure);
    }
    report.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return report;
}

}  // namespace lookback
