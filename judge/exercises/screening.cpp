#include "judge/exercises/screening.hpp"

#include <fmt/format.h>

#include "generators/nudging.hpp"
#include "judge/exercises/manifest.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

std::string describe_misfit(const Signature& signature, const Input& input, const Answer& answer) {
    const Output& output = answer.output;
    if (!answer.gave_numbers()) {
        return answer.problem;
    }
    if (signature.has_free_result) {
        return fmt::format("its result has more than {} numbers; lower the ranges in `sizes`",
                           max_result_entries);
    }
    return fmt::format(
        "it gave {}, and `result` in exercise.toml asks for {}",
        output.is_one_array() ? shape_in_words(output.members.front()) : "several results",
        shape_in_words({"", input.extents(signature.result)}));
}

Solution solution_of(const Exercise& exercise, const Input& input, Answer answer) {
    const Signature& signature = exercise.signature;
    if (answer.ending == Verdict::RE) {
        return {.refusal = std::move(answer.problem)};
    }
    if (!answer.gave_numbers() || !has_declared_shape(signature, input, answer.output)) {
        throw InputError(fmt::format("{}: the reference fails on {}: {}", exercise.name,
                                     sizes_in_words(signature, input),
                                     describe_misfit(signature, input, answer)));
    }
    if (!is_legal_answer(signature, answer.output)) {
        return {.refusal = "it gave NaN or infinity"};
    }
    answer.output.was_printed = false;
    return {std::move(answer.output)};
}

}  // namespace

std::vector<Solution> solve_all(const Exercise& exercise, std::span<const Input* const> inputs) {
    std::vector<Solution> solutions;
    solutions.reserve(inputs.size());
    for_each_answer(exercise.reference, inputs, [&](std::size_t index, Answer& answer) {
        solutions.push_back(solution_of(exercise, *inputs[index], std::move(answer)));
        return true;
    });
    return solutions;
}

Solution solve(const Exercise& exercise, const Input& input) {
    return std::move(solve_all(exercise, pointers_to({&input, 1})).front());
}

SolvedCase draw_unsolved(const Exercise& exercise, std::uint64_t seed) {
    SolvedCase drawn = exercise.families.draw(seed);
    drawn.input = at_precision(exercise.signature, exercise.precision, std::move(drawn.input));
    return drawn;
}

void fill_in_answers(const Exercise& exercise, std::span<SolvedCase> cases) {
    std::vector<Solution> solutions = solve_all(exercise, inputs_of(cases));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        cases[index].expected = {std::move(solutions[index].output).value_or(Output())};
    }
}

std::string sizes_in_words(const Signature& signature, const Input& input) {
    std::vector<std::string> sizes;
    for (std::size_t index = 0; index < input.sizes.size(); ++index) {
        sizes.push_back(fmt::format("{} = {}", signature.sizes[index].name, input.sizes[index]));
    }
    return sizes.empty() ? "a case" : fmt::format("a case with {}", fmt::join(sizes, ", "));
}

}  // namespace lookback
