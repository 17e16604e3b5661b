#include "judge/fuzzing/fuzz.hpp"

#include <fmt/core.h>

#include "checker/answer.hpp"
#include "judge/fuzzing/trial.hpp"
#include "judge/support/text.hpp"
#include "solution/reference.hpp"

namespace lookback {
namespace {

constexpr Effort fuzzing_effort{
    .calls = 10000, .processes = 80, .broken_limits = 2, .backstop = std::chrono::seconds(20)};

void investigate(FuzzReport& report, Subject& subject, const Failure& failure) {
    std::optional<Suspect> suspect;
    if (!broke_limit(failure.answer.ending)) {
        suspect = probe(subject).suspect;
    }
    // The diagnosis must be of the failure that is shown, not of a second fault.
    if (suspect && accepts(attentionWeights(failure.input), suspect->weights(failure.input)) &&
        !suspect->in_floats) {
        suspect.reset();
    }
    Counterexample found = pin_down(subject, failure, suspect);
    if (suspect) {
        report.diagnosis = diagnosis_of(*suspect);
        // The suspect's stand-in run was in the warm process.
        Trial fresh = make_trial(found.trial.input, subject.ask_afresh(found.trial.input));
        found = fresh.verdict != Verdict::AC ? Counterexample{std::move(fresh)}
                                             : pin_down(subject, failure, std::nullopt);
    }
    report.verdict = found.trial.verdict;
    report.message = found.trial.message;
    if (found.recurs == Recurs::alone) {
        report.broken_laws = broken_laws(subject, found.trial);
    } else {
        report.broken_laws = {repeatable_law};
    }
    report.counterexample = std::move(found);
}

}  // namespace

FuzzReport fuzz(const Program& program, const SearchSettings& settings) {
    const Clock::time_point start = Clock::now();
    const auto [cases, failure] = search(program, settings);
    FuzzReport report{.cases = cases, .form = program.form()};
    if (failure) {
        Subject subject(program, settings.limits, fuzzing_effort);
        investigate(report, subject, *failure);
    }
    report.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return report;
}

std::string render_report(const FuzzReport& report, Language language, std::string_view replay) {
    if (report.verdict == Verdict::AC) {
        return fmt::format("No failure in {} cases ({:.2f} s).\nReplay: {}\n", report.cases,
                           report.seconds, replay);
    }
    if (!report.counterexample) {
        return fmt::format("{}\n\n{}\n", title_of(report.verdict), trimmed(report.message));
    }
    std::string text =
        fmt::format("{} on case {} ({:.2f} s). The smallest failing case found:\n\n{}\n",
                    title_of(report.verdict), report.cases, report.seconds,
                    render_trial(report.counterexample->trial, language, report.form));
    for (const Law& law : report.broken_laws) {
        text += fmt::format("Broken law: {}.\n", law.statement);
    }
    if (report.diagnosis) {
        text += fmt::format("Diagnosis ({}): {}\nHint: {}\n", report.diagnosis->id,
                            report.diagnosis->explanation, report.diagnosis->hint);
    }
    return text + fmt::format("Replay: {}\n", replay);
}

}  // namespace lookback
