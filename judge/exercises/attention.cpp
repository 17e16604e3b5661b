#include "judge/exercises/attention.hpp"

#include "checker/attention/catalogue.hpp"
#include "checker/attention/recipe_diagnoser.hpp"
#include "generators/rapidcheck/arbitrary.hpp"
#include "generators/suite.hpp"
#include "solution/limits.hpp"
#include "solution/reference.hpp"

namespace lookback {
namespace {

template <typename Weigh>
Solver solver_of(Weigh weigh) {
    return [weigh](std::span<const Input* const> inputs) {
        std::vector<Answer> answers(inputs.size());
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            answers[index].output = list_output(weigh(*inputs[index]));
        }
        return answers;
    };
}

Solver solver_of_recipe(const Recipe& recipe, double constant) {
    return solver_of([=](CaseView input) { return recipe.follow(input, constant).weights; });
}

std::vector<KnownSolution> catalogued_mistakes(const Exercise& /*exercise*/) {
    std::vector<KnownSolution> known;
    for (const Mistake& mistake : mistakes()) {
        for (const double constant : mistake.constants) {
            known.push_back(
                {std::string(mistake.id), solver_of_recipe(mistake.recipe, constant),
                 mistake.constants.size() > 1 ? std::optional(constant) : std::nullopt});
        }
    }
    return known;
}

std::vector<KnownSolution> catalogued_variants(const Exercise& /*exercise*/) {
    std::vector<KnownSolution> known;
    for (const CorrectVariant& variant : correct_variants()) {
        known.push_back({std::string(variant.id), solver_of_recipe(variant.recipe, 0)});
    }
    return known;
}

}  // namespace

Exercise attention_exercise() {
    Exercise exercise{
        .digest = "attention",
        .reference = solver_of(weights_of),
        .families = {.plan = plan_attention_tests,
                     .draw =
                         [](std::uint64_t seed) {
                             return SolvedCase{.input = to_input(draw_case(seed))};
                         },
                     .group_of = attention_group_of,
                     .own_shrinks = flatten_keys,
                     // docs/attention.md has the error bound.
                     .proven_tolerance = limits::tolerance},
        .catalogue = {.wrong = catalogued_mistakes,
                      .right = catalogued_variants,
                      .diagnoser =
                          [](const Exercise& exercise) {
                              return make_recipe_diagnoser(exercise.tolerance, exercise.precision);
                          },
                      // A float can hold the exponentials of these scores, but not of twice them.
                      .own_probes = {to_input({{1}, {60, 59}}), to_input({{1}, {-60, -59}})}},
        .laws = attention_laws(),
        .texts = attention_texts};
    exercise.name = "attention";
    exercise.title = "Pronoun Looks Back";
    exercise.signature = attention_signature();
    exercise.tolerance = {limits::tolerance};
    exercise.example_inputs = attention_examples();
    return exercise;
}

}  // namespace lookback
