#include "judge/exercises/trial.hpp"

#include <algorithm>

#include "checker/check.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_trial_text = 4000;
// The message has the true count. A flood of numbers would only swell the result.
constexpr std::size_t most_spare_numbers = 16;

}  // namespace

Trial make_trial(const Exercise& exercise, const SolvedCase& test, const Answer& answer) {
    Trial trial{.input = arguments_of(exercise.signature, test.input),
                .expected = {exercise.result_extents(test.input), test.expected},
                .got = answer.numbers,
                .verdict = answer.ending,
                .message = printable(abridged(answer.problem, most_trial_text)),
                .printed = printable(abridged(answer.printed, most_trial_text))};
    if (answer.ending == Verdict::AC) {
        const std::optional<std::string> rejection =
            compare(exercise.signature, exercise.tolerance, trial.expected.extents, test.expected,
                    trial.got);
        trial.verdict = rejection ? Verdict::WA : Verdict::AC;
        trial.message =
            rejection.value_or("") + (answer.problem.empty() ? "" : ". " + trial.message);
    } else if (trial.message.empty()) {
        trial.message = title_of(answer.ending);
    }
    trial.got.resize(std::min(trial.got.size(), 2 * test.expected.size() + most_spare_numbers));
    return trial;
}

void add_crash_site(Trial& trial, const Runnable& runnable, const Input& input,
                    const Limits& limits) {
    if (trial.verdict != Verdict::RE) {
        return;
    }
    if (const std::string site = runnable.locate_crash(input, limits); !site.empty()) {
        // The site ends with the cause, which may be all that the message says.
        trial.message = (contains(site, trial.message) ? "" : trial.message + '\n') +
                        printable(abridged(site, most_trial_text));
    }
}

bool is_wrong_at(const Tolerance& tolerance, const Trial& trial, std::size_t place) {
    return place >= trial.expected.numbers.size() || place >= trial.got.size() ||
           !tolerance.allows(trial.expected.numbers[place], trial.got[place]);
}

}  // namespace lookback
