#include "judge/exercises/exercise.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/exercises/screening.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/languages/definition.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"

namespace lookback {

std::vector<std::string> Exercise::modules() const {
    std::vector<std::string> names;
    const auto add = [&](const Exercise& exercise) {
        const std::string& name = exercise.calling.module;
        if (!name.empty() && std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    };
    add(*this);
    for (const Part& part : parts) {
        add(*part.exercise);
    }
    return names;
}

void Exercise::release_processes() const {
    end_reference_processes();
    for (const Part& part : parts) {
        part.exercise->release_processes();
    }
}

bool Exercise::needs_screening() const {
    return precision == Precision::single_precision || !families.proven_tolerance ||
           tolerance.absolute < *families.proven_tolerance;
}

const TestSet& Exercise::examples() const {
    return public_tests.get("examples", [&] { return make_example_tests(*this); });
}

const TestSet& Exercise::probes() const {
    return public_tests.get("probes", [&] {
        TestSet tests = make_tests(*this, public_seed, most_probe_entries).tests;
        for (const Input& input : catalogue.own_probes) {
            fill_in_answers(*this, {&tests.emplace_back(SolvedCase{.input = input}), 1});
        }
        // The first example stays first, as in grading.
        std::ranges::stable_sort(tests.begin() + 1, tests.end(), {},
                                 [](const SolvedCase& test) { return test.input.bulk(); });
        return tests;
    });
}

const TestSet& Exercise::fresh_probes(int round) const {
    return public_tests.get(fmt::format("fresh {}", round),
                            [&] { return make_fresh_probes(*this, round); });
}

void Exercise::prepare_explanations() const {
    probes();
    catalogue.diagnoser(*this);
    fresh_probes(0);
}

Task Exercise::task() const {
    Task task{signature, tolerance, precision, {}, calling};
    for (const SolvedCase& example : examples()) {
        task.examples.push_back({example.input, example.expected});
    }
    return task;
}

std::string Exercise::starter_code(Language language) const {
    const std::string own = texts(*this).starter_code[language];
    const auto make = definition_of(language).starter_code;
    return own.empty() && make != nullptr ? make(signature) : own;
}

std::vector<Part> parts_of(const ExercisePointer& exercise) {
    return exercise->parts.empty() ? std::vector<Part>{{exercise->signature.function, 1, exercise}}
                                   : exercise->parts;
}

ExercisePointer select_part(const ExercisePointer& exercise, std::string_view name) {
    if (name.empty() && exercise->parts.empty()) {
        return exercise;
    }
    std::vector<std::string> names;
    for (const Part& part : parts_of(exercise)) {
        if (part.name == name) {
            return part.exercise;
        }
        names.push_back(part.name);
    }
    throw InputError(name.empty() ? fmt::format("{} has parts; choose one with --part: {}",
                                                exercise->name, listed(names))
                                  : fmt::format("{} has no part called {}; it has {}",
                                                exercise->name, one_line(name), listed(names)));
}

std::vector<const Input*> inputs_of(std::span<const SolvedCase> tests) {
    std::vector<const Input*> inputs(tests.size());
    std::ranges::transform(tests, inputs.begin(),
                           [](const SolvedCase& test) { return &test.input; });
    return inputs;
}

std::vector<const Input*> pointers_to(std::span<const Input> inputs) {
    std::vector<const Input*> pointers(inputs.size());
    std::ranges::transform(inputs, pointers.begin(), [](const Input& input) { return &input; });
    return pointers;
}

}  // namespace lookback
