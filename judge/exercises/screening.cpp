#include "judge/exercises/screening.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/check.hpp"
#include "generators/nudging.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

struct NudgingRule {
    std::size_t rounds;
    double margin;  // the share of the tolerance that the answer may move by
};

// In a case this small, two rounds may well nudge the entries that matter all the same way.
constexpr std::size_t few_entries = 16;

// Long sums lose more than the nudges show. Doubles have digits to spare for that, while floats
// would be left with few cases, so they get a narrower margin and more rounds.
NudgingRule nudging_rule(Precision precision, Scrutiny scrutiny, const Input& input) {
    const bool single = precision == Precision::single_precision;
    const std::size_t rounds = single || input.entries() <= few_entries ? 8 : 2;
    return {scrutiny == Scrutiny::of_a_finding ? 4 * rounds : rounds, single ? 0.1 : 0.005};
}

// Nudged copies are sent to the reference together, up to about this many numbers.
constexpr std::size_t most_nudged_entries = 1 << 20;

std::string sizes_text(const Signature& signature, const Input& input) {
    std::vector<std::string> sizes;
    for (std::size_t index = 0; index < input.sizes.size(); ++index) {
        sizes.push_back(fmt::format("{} = {}", signature.sizes[index].name, input.sizes[index]));
    }
    return sizes.empty() ? "a case" : fmt::format("a case with {}", fmt::join(sizes, ", "));
}

Solution solution_of(const Exercise& exercise, const Input& input, Answer answer) {
    if (answer.ending == Verdict::RE) {
        return {.refusal = std::move(answer.problem)};
    }
    const std::size_t count = input.count(exercise.signature.result);
    if (answer.ending != Verdict::AC || answer.numbers.size() != count) {
        throw InputError(fmt::format(
            "{}: the reference fails on {}: {}", exercise.name,
            sizes_text(exercise.signature, input),
            answer.ending != Verdict::AC
                ? answer.problem
                : fmt::format("it gave {} numbers, and `result` in exercise.toml asks for {}",
                              answer.numbers.size(), count)));
    }
    if (!all_finite(answer.numbers)) {
        return {.refusal = "it gave NaN or infinity"};
    }
    return {std::move(answer.numbers)};
}

bool has_reals(const Signature& signature) {
    return std::ranges::find(signature.arguments, NumberType::real, &Argument::type) !=
           signature.arguments.end();
}

// A reference that checks a structure, such as symmetry, may refuse some nudged copies. If it
// refuses them all, the case lies on the edge of what is legal.
bool stays_put(const Tolerance& tolerance, double margin, const Numbers& expected,
               std::span<const Solution> nudged) {
    const auto is_near = [&](const Solution& other) {
        return !other.expected ||
               error_in_tolerances(tolerance, expected, *other.expected) <= margin;
    };
    return std::ranges::all_of(nudged, is_near) &&
           std::ranges::any_of(nudged,
                               [](const Solution& other) { return other.expected.has_value(); });
}

}  // namespace

std::vector<Solution> solve_all(const Exercise& exercise, std::span<const Input* const> inputs) {
    std::vector<Solution> solutions;
    solutions.reserve(inputs.size());
    while (solutions.size() < inputs.size()) {
        for (Answer& answer : exercise.reference(inputs.subspan(solutions.size()))) {
            solutions.push_back(
                solution_of(exercise, *inputs[solutions.size()], std::move(answer)));
        }
    }
    return solutions;
}

Solution solve(const Exercise& exercise, const Input& input) {
    return std::move(solve_all(exercise, pointers_to({&input, 1})).front());
}

std::vector<bool> are_fair(const Exercise& exercise, std::span<const SolvedCase> cases,
                           Scrutiny scrutiny) {
    const Signature& signature = exercise.signature;
    std::vector<bool> fair(cases.size(), true);
    if (!exercise.needs_screening() || !has_reals(signature)) {
        return fair;
    }
    const auto rule_for = [&](std::size_t index) {
        return nudging_rule(exercise.precision, scrutiny, cases[index].input);
    };
    for (std::size_t done = 0; done < cases.size();) {
        std::vector<Input> copies;
        for (std::size_t next = done, entries = 0;
             next < cases.size() && entries < most_nudged_entries; ++next) {
            const Input& input = cases[next].input;
            const std::size_t rounds = rule_for(next).rounds;
            // The same for every case, so that a case is fair or not wherever it turns up.
            Random random(0);
            copies.push_back(nudged_together(signature, exercise.precision, input));
            for (std::size_t round = 0; round < rounds; ++round) {
                copies.push_back(nudged(signature, exercise.precision, input, random));
            }
            entries += (rounds + 1) * input.entries();
        }
        const std::vector<Solution> solutions = solve_all(exercise, pointers_to(copies));
        for (std::size_t at = 0; at < solutions.size(); ++done) {
            const auto [rounds, margin] = rule_for(done);
            fair[done] = stays_put(exercise.tolerance, margin, cases[done].expected,
                                   std::span(solutions).subspan(at, rounds + 1));
            at += rounds + 1;
        }
    }
    return fair;
}

bool is_fair(const Exercise& exercise, const SolvedCase& finding) {
    return are_fair(exercise, {&finding, 1}, Scrutiny::of_a_finding).front();
}

SolvedCase draw_unsolved(const Exercise& exercise, std::uint64_t seed) {
    SolvedCase drawn = exercise.families.draw(seed);
    drawn.input = at_precision(exercise.signature, exercise.precision, std::move(drawn.input));
    return drawn;
}

void fill_in_answers(const Exercise& exercise, std::span<SolvedCase> cases) {
    std::vector<Solution> solutions = solve_all(exercise, inputs_of(cases));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        cases[index].expected = std::move(solutions[index].expected).value_or(Numbers());
    }
}

}  // namespace lookback
