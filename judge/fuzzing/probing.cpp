#include "judge/fuzzing/probing.hpp"

#include <algorithm>
#include <deque>

#include "generators/suite.hpp"
#include "solution/reference.hpp"

namespace lookback {
namespace {

// The public suite, less its few bulky cases. The first example stays first, as in grading.
const Suite& probes() {
    static const Suite suite = [] {
        Suite made = make_suite(public_seed, 2000);
        std::ranges::stable_sort(made.begin() + 1, made.end(), {},
                                 [](const TestCase& test) { return test.input.keys.size(); });
        return made;
    }();
    return suite;
}

// In one process, a size remembered from the first call looks just like a size fixed in the code.
bool only_remembers(Subject& subject, const Suspect& suspect, const Failure& failure) {
    const Case& first = probes().front().input;
    const bool could = suspect.constant == static_cast<double>(first.dimension()) ||
                       suspect.constant == static_cast<double>(first.key_count());
    return could && verdict_on(attentionWeights(failure.input),
                               subject.ask_afresh(failure.input)) == Verdict::AC;
}

}  // namespace

Probed probe(Subject& subject) {
    const Suite& tests = probes();
    const std::vector<const Case*> inputs = inputs_of(tests);
    // A function answers a batch for the price of one case. A program pays a process for each, so
    // once it has failed it gets only the probes that tell something new, and some spot checks.
    const std::size_t batch = subject.is_function() ? 16 : 1;
    constexpr std::size_t spot_check_interval = 6;

    Diagnoser diagnoser;
    Probed probed;
    std::deque<Answer> answers;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const TestCase& test = tests[index];
        if (probed.failure && !diagnoser.has_suspects()) {
            return probed;
        }
        if (probed.failure && !subject.is_function() && index % spot_check_interval != 0 &&
            !diagnoser.would_learn_from(test.input, test.expected)) {
            continue;
        }
        if (answers.empty()) {
            if (subject.is_spent()) {
                return probed;
            }
            const auto next =
                std::span(inputs).subspan(index, std::min(batch, tests.size() - index));
            std::ranges::move(subject.ask(next), std::back_inserter(answers));
        }
        const Answer answer = std::move(answers.front());
        answers.pop_front();
        if (broke_limit(answer.ending)) {
            return probed;
        }
        diagnoser.observe(test.input, test.expected,
                          answer.ending == Verdict::AC ? answer.weights : Row());
        if (!probed.failure && verdict_on(test.expected, answer) != Verdict::AC) {
            probed.failure = {test.input, answer, {}};
            for (const Case* earlier : std::span(inputs).first(index)) {
                probed.failure->earlier.push_back(*earlier);
            }
        }
    }
    const std::optional<Suspect> suspect = diagnoser.conclusion();
    if (suspect && probed.failure && !only_remembers(subject, *suspect, *probed.failure)) {
        probed.suspect = suspect;
    }
    return probed;
}

Diagnosis diagnosis_of(const Suspect& suspect) {
    const Mistake& mistake = *suspect.mistake;
    return {std::string(mistake.id), std::string(mistake.explanation), std::string(mistake.hint)};
}

}  // namespace lookback
