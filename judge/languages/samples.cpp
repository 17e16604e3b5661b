#include "judge/languages/samples.hpp"

#include <fmt/core.h>

#include "checker/check.hpp"

namespace lookback {
namespace {

// Tells a double from a float.
constexpr double sample_tolerance = 1e-9;

Task sample_task() {
    const std::vector<Axis> vector{{0}};
    return {.signature = {.function = "doubled",
                          .sizes = {{"n", 1, 3}},
                          .arguments = {{.name = "values", .axes = vector, .low = -9, .high = 9}},
                          .result = vector},
            .tolerance = {sample_tolerance},
            .examples = {{{{3}, {{1, -0.1, 8.5}}}, Expected{list_output({2, -0.2, 17})}}}};
}

}  // namespace

Toolchain try_sample(Language language, const Sample& sample, const BuildSettings& settings) {
    const std::string name =
        fmt::format("{}{}", definition_of(language).file_stem, extension_of(language));
    const Source source{language, {name, sample.code}};
    const Task task = sample_task();
    const Built built = build(source, task, settings);
    const Answer answer = built.runnable ? built.example_answers.front()
                                         : Answer{.ending = built.verdict, .problem = built.errors};
    if (verdict_on(task.checker(), *task.examples.front().expected, answer) != Verdict::AC) {
        throw JudgeFault("a correct solution fails here: " +
                         (answer.problem.empty() ? "it gives wrong numbers" : answer.problem));
    }
    return find_toolchain(source);
}

void require_package(std::string_view package, const BuildSettings& settings) {
    for (const Language language : source_languages) {
        if (const auto sample_with = definition_of(language).sample_with_package) {
            try_sample(language, sample_with(package), settings);
        }
    }
}

}  // namespace lookback
