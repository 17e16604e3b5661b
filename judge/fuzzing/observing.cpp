#include "judge/fuzzing/observing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "checker/clues/clues.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// A program starts anew for each case, so it gets one in so many of the fresh ones.
constexpr std::size_t program_stride = 3;
constexpr std::size_t behaviour_length = 16;

void observe(const Subject& subject, const SolvedCase& test, const Answer& answer,
             std::vector<Observation>& observations) {
    if (!subject.exercise().checker().is_blunt(test.expected)) {
        observations.push_back(
            {&test.input, &test.expected, answer.gave_numbers() ? answer.output : Output(),
             answer.ending == Verdict::RE, subject.verdict(test, answer) != Verdict::AC});
    }
}

// False if a limit cut it short.
bool observe_fresh(Subject& subject, const TestSet& fresh, std::vector<Observation>& observations) {
    std::vector<const SolvedCase*> tests;
    std::vector<const Input*> inputs;
    for (std::size_t index = 0; index < fresh.size();
         index += subject.is_function() ? 1 : program_stride) {
        tests.push_back(&fresh[index]);
        inputs.push_back(&fresh[index].input);
    }
    return !subject.is_spent() &&
           for_each_answer(subject.solver(), inputs, [&](std::size_t index, const Answer& answer) {
               observe(subject, *tests[index], answer, observations);
               return !subject.is_spent();
           });
}

// The shapes, and two digits of a weighted sum of the errors. For a crash, its last line.
std::string summary_of(const Expected& expected, const Answer& answer) {
    if (!answer.gave_numbers()) {
        const std::vector<std::string_view> lines = lines_of(trimmed(answer.problem));
        return lines.empty() ? "" : std::string(lines.back());
    }
    const Output& got = answer.output;
    const bool fits = same_layout(expected, got);
    std::string summary;
    for (const Member& member : fits ? expected.members : got.members) {
        summary += fmt::format("{}({}) ", member.name, fmt::join(member.extents, ","));
    }
    double sum = 0;
    for (std::size_t place = 0; place < got.numbers.size(); ++place) {
        const double right = fits ? expected.numbers[place] : 0;
        // Irrational weights keep errors from cancelling, and round sums off the edge of a digit.
        const double weight = std::sqrt(static_cast<double>(place) + M_PI);
        sum += got.numbers[place] == right ? 0 : weight * (got.numbers[place] - right);
    }
    return summary + (std::isfinite(sum) ? fmt::format("{:.1e}", sum) : "not finite");
}

}  // namespace

std::vector<Clue> confirmed_clues(Subject& subject, const Probed& probed, const Failure& shown) {
    const Exercise& exercise = subject.exercise();
    if (!probed.is_complete) {
        return {};
    }
    std::vector<Observation> observations;
    for (const auto& [number, answer] : probed.answers) {
        observe(subject, exercise.probes()[number], answer, observations);
    }
    observe(subject, shown.test, shown.answer, observations);
    const auto find = [&] {
        return find_clues(exercise.signature, exercise.checker(), observations);
    };
    std::vector<Finding> findings = find();
    std::vector<Finding> confirmed;
    // Fresh cases may move a threshold, and the new one then needs a round of its own.
    for (int round = 0; round < fresh_probe_rounds && !findings.empty(); ++round) {
        if (!observe_fresh(subject, exercise.fresh_probes(round), observations)) {
            break;
        }
        const std::vector<Finding> before = std::exchange(findings, find());
        confirmed = findings;
        std::erase_if(confirmed, [&](const Finding& one) { return !is_confirmed(one, before); });
        if (!confirmed.empty() && confirmed.front().claim == findings.front().claim) {
            break;
        }
    }
    return best_clues(confirmed);
}

std::string behaviour_of(const Subject& subject, const Probed& probed) {
    std::string spot_checks;
    std::string all;
    for (const auto& [number, answer] : probed.answers) {
        const SolvedCase& test = subject.exercise().probes()[number];
        if (subject.verdict(test, answer) != Verdict::AC) {
            (number % spot_check_interval == 0 ? spot_checks : all) +=
                fmt::format("{} {}\n", number, summary_of(test.expected, answer));
        }
    }
    const std::string& failures = spot_checks.empty() ? all : spot_checks;
    return failures.empty() || !probed.is_complete ? ""
                                                   : digest({failures}).substr(0, behaviour_length);
}

}  // namespace lookback
