#include "judge/exercises/sanity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "judge/exercises/screening.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// A reference that is within this share of the tolerance of a constant, or within its own rounding,
// is that constant. A residual such as `q @ r - a` is.
constexpr double negligible_share = 1e-6;

// The constants that are near every right answer seen so far at one entry of the result.
struct Window {
    Range passing{-HUGE_VAL, HUGE_VAL};  // near enough to pass
    Range same{-HUGE_VAL, HUGE_VAL};     // near enough to be what the reference gives

    void narrow(double expected, const Tolerance& tolerance, double allowance) {
        const auto narrow_to = [&](Range& range, double width) {
            width = std::isinf(expected) ? 0 : width;
            range = {std::max(range.low, expected - width), std::min(range.high, expected + width)};
        };
        narrow_to(passing, tolerance.around(expected));
        narrow_to(same, allowance + negligible_share * tolerance.around(expected));
    }
};

// Whether some constant passes every test, though the reference is not constant. It may differ from
// member to member, and from entry to entry if the result always has the same shape.
bool a_constant_passes(const Exercise& exercise, const TestSet& tests) {
    const bool one_shape = std::ranges::all_of(tests, [&](const SolvedCase& test) {
        return same_layout(tests.front().expected, test.expected);
    });
    std::map<std::string, std::vector<Window>> windows;
    for (const SolvedCase& test : tests) {
        const Expected& expected = test.expected;
        for (std::size_t member = 0;
             exercise.carries_points(test) && member < expected.members.size(); ++member) {
            const Tolerance tolerance = exercise.checker().tolerance_of(expected, member);
            const std::span<const double> numbers = expected.numbers_of(member);
            std::vector<Window>& own = windows[expected.members[member].name];
            own.resize(std::max<std::size_t>(own.size(), one_shape ? numbers.size() : 1));
            for (std::size_t place = 0; place < numbers.size(); ++place) {
                Window& window = own[one_shape ? place : 0];
                window.narrow(numbers[place], tolerance, expected.allowance(member));
                if (window.passing.low > window.passing.high) {
                    return false;
                }
            }
        }
    }
    return std::ranges::any_of(windows, [](const auto& named) {
        return std::ranges::any_of(
            named.second, [](const Window& window) { return window.same.low > window.same.high; });
    });
}

bool passes_all(const Exercise& exercise, const Solver& solver, const TestSet& tests) {
    return for_each_answer(solver, inputs_of(tests), [&](std::size_t index, const Answer& answer) {
        return !exercise.carries_points(tests[index]) ||
               verdict_on(exercise.checker(), tests[index].expected, answer) == Verdict::AC;
    });
}

}  // namespace

void require_repeatable_reference(const Exercise& exercise, std::span<const SolvedCase> tests) {
    if (exercise.families.proven_tolerance) {
        return;
    }
    exercise.end_reference_processes();
    const Checker checker = exercise.checker();
    const std::vector<Solution> again = solve_all(exercise, inputs_of(tests));
    for (std::size_t index = 0; index < tests.size(); ++index) {
        // Randomness looks like noise when a case is nudged, so allowances would excuse it.
        const Expected bare{static_cast<const Output&>(tests[index].expected)};
        const auto& [output, refusal] = again[index];
        if (!output || !checker.accepts(bare, *output)) {
            throw InputError(fmt::format(
                "{}: the reference fails its own tests when it is run again, on {}: {}\nIts answer "
                "must depend on its arguments alone. If it draws random numbers, seed the "
                "generator in calls.py, or pass the numbers in as an argument.",
                exercise.name, sizes_in_words(exercise.signature, tests[index].input),
                output ? checker.compare(bare, *output).message : refusal));
        }
    }
}

void require_constants_to_fail(const Exercise& exercise, const TestSet& tests) {
    if (std::ranges::all_of(tests,
                            [](const SolvedCase& test) { return test.expected.numbers.empty(); })) {
        throw InputError(fmt::format(
            "{}: the reference returns no numbers, so any function that returns nothing would get "
            "full marks. If it works in place, return the changed arguments from its function in "
            "calls.py; if it has one there, see that it ends with `return`.",
            exercise.name));
    }
    // What compare.py gives may rightly be about zero, so there the constant must go through it.
    if (const std::vector<KnownSolution> junk = exercise.catalogue.junk(exercise); !junk.empty()) {
        if (passes_all(exercise, junk.front().solver, tests)) {
            throw InputError(fmt::format(
                "{}: a result of zeros would get full marks. Make its function in compare.py "
                "return values that only a right result gives.",
                exercise.name));
        }
    } else if (a_constant_passes(exercise, tests)) {
        throw InputError(fmt::format(
            "{}: a constant answer would get full marks, since all the right answers are within "
            "the tolerance of it. Lower `tolerance` (it is {}) and use `relative_tolerance`, or "
            "choose ranges and sizes at which the answers differ by more.",
            exercise.name, exercise.tolerance.absolute));
    }
}

}  // namespace lookback
