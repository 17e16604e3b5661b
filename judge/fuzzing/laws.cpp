#include "judge/fuzzing/laws.hpp"

#include "checker/closeness.hpp"

namespace lookback {
namespace {

constexpr Law count_law{"count", "the result has as many numbers as its shape asks for"};
constexpr int repeats = 2;

}  // namespace

std::vector<Law> broken_laws(Subject& subject, const Failure& failure) {
    const Exercise& exercise = subject.exercise();
    const Input& input = failure.test.input;
    const Numbers& got = failure.answer.output.numbers;
    if (!failure.answer.gave_numbers()) {
        return {};
    }
    if (got.size() != failure.test.expected.numbers.size()) {
        return {count_law};
    }
    const Law::Ask ask = [&](const Input& relative) {
        return subject.is_spent() ? Numbers() : subject.ask(relative).output.numbers;
    };
    bool repeatable = true;
    for (int repeat = 0; repeat < repeats && repeatable; ++repeat) {
        const Numbers again = ask(input);
        repeatable = again.empty() || !answers_differ(exercise.tolerance, got, again);
    }
    std::vector<Law> broken;
    for (const Law& law : exercise.laws) {
        if ((repeatable || !law.compares_runs) &&
            law.is_broken(exercise.tolerance, input, got, ask)) {
            broken.push_back(law);
        }
    }
    if (!repeatable) {
        broken.push_back(repeatable_law);
    }
    return broken;
}

}  // namespace lookback
