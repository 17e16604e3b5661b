#include "judge/exercises/folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/check.hpp"
#include "generators/nudging.hpp"
#include "generators/signature_families.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/sandboxed_solver.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/words.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// Without examples, so many cases are tried to find how the reference is called, as it may refuse
// some.
constexpr std::size_t most_first_cases = 12;

// The one file at the top of the folder with this stem.
std::optional<std::string> code_file(const Folder& folder, std::string_view stem) {
    std::vector<std::string> paths = files_in(folder.files, "");
    std::erase_if(paths, [&](const std::string& path) {
        return id_of_file(path) != stem || !language_of(path, "");
    });
    if (paths.size() > 1) {
        throw InputError(fmt::format("{} has {}; keep one of them", folder.shown, listed(paths)));
    }
    return paths.empty() ? std::nullopt : std::optional(paths.front());
}

Built build_reference(const Folder& folder, const std::string& path, const Exercise& exercise) {
    const auto build_for = [&](std::span<const Input> inputs) {
        Task task{exercise.signature, exercise.tolerance, exercise.precision};
        for (const Input& input : inputs) {
            task.examples.push_back({at_precision(exercise.signature, exercise.precision, input)});
        }
        Built built = build(source_of_file(folder.files, path), task,
                            {author_limits(exercise.limits), folder.containment});
        if (!built.runnable) {
            throw InputError(
                fmt::format("{} cannot be used:\n{}", folder.path_of(path), built.errors));
        }
        return built;
    };
    if (!exercise.example_inputs.empty()) {
        return build_for(exercise.example_inputs);
    }
    std::vector<PlannedCase> plan = exercise.families.plan();
    std::erase_if(plan,
                  [](const PlannedCase& planned) { return planned.bulk > most_probe_entries; });
    Built built;
    for (std::size_t index = 0; index < std::min(plan.size(), most_first_cases); ++index) {
        const Input input = plan[index].make(public_seed);
        built = build_for({&input, 1});
        if (const Answer& answer = built.example_answers.front();
            answer.gave_numbers() && is_legal_answer(exercise.signature, answer.output)) {
            return built;
        }
    }
    return built.runnable ? built : build_for(std::array{exercise.families.draw(0).input});
}

Families signature_families(const Signature& signature) {
    return {.plan = [=] { return plan_from_signature(signature); },
            .draw = [=](std::uint64_t seed) { return draw_from_signature(signature, seed); },
            .group_of = [=](const Input& input) { return group_from_signature(signature, input); }};
}

void add_own_code(const Folder& folder, const Manifest& manifest, Exercise& exercise) {
    const auto reference = code_file(folder, "reference");
    if (!reference) {
        throw InputError(fmt::format(
            "{} has no reference; add reference.py, or one in another language, that defines {}",
            folder.shown, exercise.signature.function));
    }
    exercise.families = signature_families(exercise.signature);
    if (const auto generator = code_file(folder, "generator")) {
        exercise.families = generator_families(folder, *generator, exercise);
    }
    const auto solver = std::make_shared<SandboxedSolver>(
        [=] { return build_reference(folder, *reference, exercise); },
        author_limits(exercise.limits));
    exercise.reference = as_solver(solver);
    exercise.end_reference_processes = [solver] { solver->end_idle_processes(); };
    exercise.catalogue = folder_catalogue(folder, manifest);
}

void require_no_code(const Folder& folder) {
    for (const auto& [path, contents] : folder.files) {
        if (language_of(path, "") && first_part(path) != "starter") {
            throw InputError(
                fmt::format("{}: an exercise with `based_on` keeps that one's reference, tests and "
                            "mistakes; remove this file, or remove `based_on`",
                            folder.path_of(path)));
        }
    }
}

void add_own_cases(const Folder& folder, Exercise& exercise) {
    for (const auto& [path, text] : folder.files) {
        if (first_part(path) != "cases") {
            continue;
        }
        const std::size_t group = group_index(fs::path(path).parent_path().filename().string());
        if (group == default_groups.size()) {
            throw InputError(fmt::format(
                "{}: a case must lie in its group's folder: cases/random, cases/degenerate, "
                "cases/large-magnitude, cases/precision or cases/examples",
                folder.path_of(path)));
        }
        try {
            Input input = parse_input(exercise.signature, text);
            if (default_groups[group].name == examples_group) {
                exercise.example_inputs.push_back(std::move(input));
                continue;
            }
            const std::size_t bulk = input.bulk();
            exercise.own_cases.push_back(
                {default_groups[group].name, "own-" + id_of_file(path),
                 "a case written for this exercise", bulk,
                 [input = std::move(input)](std::string_view) { return input; }});
        } catch (const IllegalCase& error) {
            throw InputError(fmt::format("{}, {}", folder.path_of(path), error.what()));
        }
    }
}

// What the folder has replaces what `texts` had.
Texts with_own_texts(const ExerciseFiles& files, Texts texts) {
    if (const auto statement = files.find("statement.md"); statement != files.end()) {
        texts.task = statement->second;
        texts.examples.clear();
        texts.limits.clear();
    }
    if (const auto walkthrough = files.find("walkthrough.md"); walkthrough != files.end()) {
        texts.walkthrough = walkthrough->second;
    }
    if (const auto hints = files_in(files, "hints/"); !hints.empty()) {
        texts.hints.clear();
        for (const std::string& path : hints) {
            texts.hints.push_back(files.at(path));
        }
    }
    for (const std::string& path : files_in(files, "starter/")) {
        texts.starter_code[source_of_file(files, path).language] = files.at(path);
    }
    return texts;
}

std::vector<std::string> wrong_ids(const ExerciseFiles& files) {
    std::vector<std::string> ids = files_in(files, "wrong/");
    std::ranges::transform(ids, ids.begin(), id_of_file);
    return ids;
}

}  // namespace

Limits author_limits(const Limits& students) {
    constexpr double least_seconds = 30;
    Limits limits = students;
    limits.cpu_seconds = std::max(least_seconds, 10 * students.cpu_seconds);
    limits.memory_bytes = 4 * std::max(students.memory_bytes, Limits().memory_bytes);
    // A generator prints a whole case.
    limits.output_bytes = 64 * mebibyte;
    return limits;
}

Exercise exercise_of_folder(const Folder& folder, const FindShipped& find_shipped) {
    const Manifest manifest =
        read_manifest(folder.files.at(std::string(manifest_name)), folder.path_of(manifest_name),
                      wrong_ids(folder.files), find_shipped);
    Exercise exercise = manifest.exercise;
    exercise.name = folder.name;
    exercise.title = exercise.title.empty() ? one_line(folder.name) : exercise.title;
    add_own_cases(folder, exercise);
    if (manifest.is_based) {
        require_no_code(folder);
    } else {
        add_own_code(folder, manifest, exercise);
    }
    exercise.texts = [files = folder.files, inherited = exercise.texts](const Exercise& whole) {
        return with_own_texts(files, inherited ? inherited(whole) : Texts());
    };
    std::vector<std::string_view> parts{exercise.digest};
    for (const auto& [path, contents] : folder.files) {
        parts.insert(parts.end(), {path, contents});
    }
    exercise.digest = digest(parts);
    exercise.files = folder.files;
    return exercise;
}

}  // namespace lookback
