#include "judge/exercises/trial.hpp"

#include <algorithm>

#include "checker/check.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_trial_text = 4000;
// The message has the true count. A flood of numbers would only swell the result.
constexpr std::size_t most_spare_numbers = 16;

Output shown_output(const Output& expected, const Answer& answer) {
    const Output& output = answer.output;
    const std::size_t most = 2 * expected.numbers.size() + most_spare_numbers;
    if (!answer.gave_numbers() || !output.has_all_numbers()) {
        return {};
    }
    if (output.numbers.size() > most) {
        const bool is_list = output.is_one_array() && output.members.front().extents.size() == 1;
        const auto start = std::span(output.numbers).first(most);
        return is_list ? list_output({start.begin(), start.end()}) : Output();
    }
    // A tuple that stands for an array, or the other way round, is drawn like the right answer.
    Output shown{same_layout(expected, output) ? expected.members : output.members, output.numbers};
    for (Member& member : shown.members) {
        member.name = printable(member.name);
    }
    return shown;
}

}  // namespace

bool Trial::is_wrong_at(std::size_t member, std::size_t place) const {
    const auto found =
        wrong ? wrong->find(expected.members[member].name) : WrongPlaces::const_iterator();
    return wrong && found != wrong->end() && found->second &&
           std::ranges::binary_search(*found->second, place);
}

std::size_t Trial::number_count() const {
    std::size_t count = expected.numbers.size() + got.numbers.size();
    for (const NamedArray& argument : input.arrays) {
        count += argument.array.numbers.size();
    }
    return count;
}

Trial make_trial(const Exercise& exercise, const SolvedCase& test, const Answer& answer) {
    Trial trial{.input = arguments_of(exercise.signature, test.input),
                .expected = test.expected,
                .got = shown_output(test.expected, answer),
                .verdict = answer.ending,
                .message = printable(abridged(answer.problem, most_trial_text)),
                .printed = printable(abridged(answer.printed, most_trial_text))};
    auto [rejection, wrong] =
        exercise.checker().compare(test.expected, answer.gave_numbers() ? answer.output : Output());
    trial.wrong = std::move(wrong);
    if (answer.gave_numbers()) {
        trial.verdict = rejection.empty() ? Verdict::AC : Verdict::WA;
        trial.message = printable(abridged(rejection, most_trial_text)) +
                        (answer.problem.empty() ? "" : ". " + trial.message);
    } else if (trial.message.empty()) {
        trial.message = title_of(answer.ending);
    }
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

void mark_wrong_places(Trial& trial, const Checker& checker) {
    if (!trial.wrong) {
        const Output& got = trial.verdict == Verdict::AC ? trial.expected : trial.got;
        trial.wrong = checker.compare({trial.expected}, got).wrong;
    }
}

}  // namespace lookback
