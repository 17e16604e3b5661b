#include "judge/fuzzing/probing.hpp"

#include <algorithm>
#include <deque>

namespace lookback {
namespace {

// A function answers a batch for the price of one case. A program pays a process for each, so once
// it has failed it gets only the probes that tell something new, and enough others for clues.
constexpr std::size_t function_batch = 64;
constexpr std::size_t program_interval = spot_check_interval / 2;

// In one process, a size remembered from the first call looks just like a size fixed in the code.
bool only_remembers(Subject& subject, const Suspect& suspect, const Failure& failure) {
    const bool could = std::ranges::any_of(
        subject.exercise().probes().front().input.sizes,
        [&](std::size_t size) { return suspect.constant == static_cast<double>(size); });
    return could &&
           subject.verdict(failure.test, subject.ask_afresh(failure.test.input)) == Verdict::AC;
}

}  // namespace

Probed probe(Subject& subject) {
    const Exercise& exercise = subject.exercise();
    const TestSet& tests = exercise.probes();
    const std::vector<const Input*> inputs = inputs_of(tests);
    const std::size_t batch = subject.is_function() ? function_batch : 1;

    const auto diagnoser = exercise.catalogue.diagnoser(exercise);
    Probed probed;
    double worst_error = 0;
    std::deque<Answer> answers;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const SolvedCase& test = tests[index];
        const Probe next{index, test.input, test.expected.numbers};
        if (probed.failure && !subject.is_function() && index % program_interval != 0 &&
            !diagnoser->would_learn_from(next)) {
            continue;
        }
        if (answers.empty()) {
            if (subject.is_spent()) {
                return probed;
            }
            const auto some =
                std::span(inputs).subspan(index, std::min(batch, tests.size() - index));
            std::ranges::move(subject.ask(some), std::back_inserter(answers));
        }
        const Answer& answer =
            probed.answers.emplace_back(ProbeAnswer{index, std::move(answers.front())}).answer;
        answers.pop_front();
        if (broke_limit(answer.ending)) {
            return probed;
        }
        diagnoser->observe(
            next, answer.gave_numbers() ? answer.output.numbers : std::span<const double>());
        // An error just past what is allowed looks like rounding, so a clearer one takes its place.
        if (const double error = subject.error(test, answer);
            subject.verdict(test, answer) != Verdict::AC && worst_error < convincing_error &&
            (!probed.failure || error > worst_error)) {
            worst_error = error;
            probed.failure = {test, answer, {}};
            for (const Input* earlier : std::span(inputs).first(index)) {
                probed.failure->earlier.push_back(*earlier);
            }
        }
    }
    probed.is_complete = true;
    std::optional<Suspect> suspect = diagnoser->conclusion();
    if (suspect && probed.failure && !only_remembers(subject, *suspect, *probed.failure)) {
        probed.suspect = std::move(suspect);
    }
    return probed;
}

}  // namespace lookback
