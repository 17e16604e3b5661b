#include "judge/exercises/folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generators/signature_families.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/homework_starter.hpp"
#include "judge/exercises/sandboxed_solver.hpp"
#include "judge/languages/python/python_starter.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

std::optional<std::string> generator_file(const Folder& folder) {
    std::vector<std::string> paths = files_in(folder.files, "");
    std::erase_if(paths, [&](const std::string& path) {
        return id_of_file(path) != "generator" || !language_of(path, "");
    });
    if (paths.size() > 1) {
        throw InputError(fmt::format("{} has {}; keep one of them", folder.shown, listed(paths)));
    }
    return paths.empty() ? std::nullopt : std::optional(paths.front());
}

Families signature_families(const Exercise& exercise) {
    const Signature& signature = exercise.signature;
    const double tiniest = tiniest_for(exercise.tolerance, exercise.precision);
    return {
        .plan = [=] { return plan_from_signature(signature, tiniest); },
        .draw = [=](std::uint64_t seed) { return draw_from_signature(signature, seed, tiniest); },
        .group_of = [=](const Input& input) { return group_from_signature(signature, input); }};
}

// `exercise` is one function of the folder, as far as `manifest` describes it.
void add_own_code(const std::shared_ptr<const Folder>& folder,
                  const std::shared_ptr<const Reference>& reference, const Manifest& manifest,
                  std::vector<std::string> places, Exercise& exercise) {
    exercise.families = signature_families(exercise);
    if (const auto generator = generator_file(*folder)) {
        exercise.families = generator_families(*folder, *generator, exercise);
    }
    const auto solver = std::make_shared<SandboxedSolver>(
        [=] { return build_reference(*reference, exercise, folder->containment); },
        author_limits(exercise.limits));
    exercise.reference = as_solver(solver);
    exercise.end_reference_processes = [solver] { solver->end_idle_processes(); };
    exercise.catalogue = folder_catalogue(folder, reference, manifest, std::move(places));
}

std::vector<std::string> function_names(const Manifest& manifest) {
    std::vector<std::string> names;
    for (const Manifest& part : manifest.parts.empty() ? std::span(&manifest, 1) : manifest.parts) {
        names.push_back(part.exercise.signature.function);
    }
    return names;
}

// A function of calls.py or compare.py whose name has a slip would be passed over, and its part
// graded without it. `first` is how the parameters of such a function start.
void require_functions_to_have_parts(const Folder& folder, const std::string& path,
                                     std::string_view first, const Manifest& manifest) {
    const std::vector<std::string> names = function_names(manifest);
    const std::string code = folder.files.contains(path) ? folder.files.at(path) : "";
    const std::string_view separators = " \t\n()[]{},:=.*@";
    const std::vector<std::string_view> all_words = pieces(code, separators);
    for (const std::string_view line : lines_of(code)) {
        const std::vector<std::string_view> words = pieces(line, separators);
        if (line.starts_with("def ") && words.size() > 2 && words[2] == first &&
            std::ranges::count(names, words[1]) == 0 &&
            std::ranges::count(all_words, words[1]) == 1) {
            throw InputError(fmt::format(
                "{}, line {}: no part is called {}; rename it to one of {}, or remove it",
                folder.path_of(path), 1 + std::count(code.data(), line.data(), '\n'), words[1],
                listed(names)));
        }
    }
}

std::shared_ptr<const CourseFiles> course_files(const Folder& folder, const Manifest& manifest) {
    const auto text_of = [&](const std::string& path) {
        return folder.files.contains(path) ? folder.files.at(path) : "";
    };
    require_functions_to_have_parts(folder, "calls.py", "student", manifest);
    require_functions_to_have_parts(folder, "compare.py", "result", manifest);
    CourseFiles course{text_of("calls.py"), text_of("compare.py"), tree_in(folder.files, "given/"),
                       manifest.exercise.modules()};
    for (const Manifest& part : manifest.parts) {
        const std::string& module = part.exercise.calling.module;
        if (!module.empty() && std::ranges::count(course.modules, module) == 0) {
            course.modules.push_back(module);
        }
    }
    return std::make_shared<const CourseFiles>(std::move(course));
}

// A file that no part takes would be left out without a word.
void require_files_to_have_parts(const Folder& folder, const Manifest& manifest) {
    const std::vector<std::string> names = function_names(manifest);
    if (const auto generator = generator_file(folder)) {
        throw InputError(folder.path_of(*generator) +
                         ": an exercise with parts has no generator; build a part's structured "
                         "inputs from its arguments in calls.py");
    }
    for (const auto& [path, contents] : folder.files) {
        const std::string_view top = first_part(path);
        if (is_one_of(top, {"right", "wrong", "cases"}) &&
            std::ranges::count(names, first_part(path.substr(top.size() + 1))) == 0) {
            throw InputError(fmt::format("{}: move this into {}/PART/, where PART is one of {}",
                                         folder.path_of(path), top, listed(names)));
        }
    }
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

void add_own_cases(const Folder& folder, const std::string& place, Exercise& exercise) {
    for (const auto& [path, text] : folder.files) {
        if (!path.starts_with("cases/" + place)) {
            continue;
        }
        const std::size_t group = group_index(fs::path(path).parent_path().filename().string());
        if (group == default_groups.size()) {
            throw InputError(
                fmt::format("{0}: a case must lie in its group's folder: {1}random, {1}degenerate, "
                            "{1}large-magnitude, {1}precision or {1}examples",
                            folder.path_of(path), "cases/" + place));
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
        if (const auto language = language_of(path, "")) {
            texts.starter_code[*language] = files.at(path);
        }
    }
    return texts;
}

void add_parts(const std::shared_ptr<const Folder>& folder,
               const std::shared_ptr<const Reference>& reference, const Manifest& manifest,
               Exercise& whole) {
    require_files_to_have_parts(*folder, manifest);
    for (const Manifest& described : manifest.parts) {
        Exercise part = described.exercise;
        const std::string name = part.signature.function;
        part.name = fmt::format("{} ({})", whole.name, name);
        part.digest = digest({whole.digest, name});
        part.calling.course = whole.calling.course;
        part.texts = [](const Exercise&) { return Texts(); };
        add_own_cases(*folder, name + '/', part);
        add_own_code(folder, reference, described, {name + '/'}, part);
        whole.parts.push_back(
            {name, described.weight, std::make_shared<const Exercise>(std::move(part))});
    }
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
                      folder.files, find_shipped);
    Exercise exercise = manifest.exercise;
    exercise.name = folder.name;
    exercise.title = exercise.title.empty() ? one_line(folder.name) : exercise.title;
    std::vector<std::string_view> contents{exercise.digest};
    for (const auto& [path, text] : folder.files) {
        contents.insert(contents.end(), {path, text});
    }
    exercise.digest = digest(contents);
    if (exercise.calling.is_homework) {
        exercise.calling.course = course_files(folder, manifest);
    }
    const auto shared = std::make_shared<const Folder>(folder);
    if (manifest.is_based) {
        add_own_cases(folder, "", exercise);
        require_no_code(folder);
    } else if (manifest.parts.empty()) {
        add_own_cases(folder, "", exercise);
        add_own_code(shared, find_reference(folder, exercise), manifest,
                     {"", exercise.signature.function + '/'}, exercise);
    } else {
        add_parts(shared, find_reference(folder, exercise), manifest, exercise);
    }
    exercise.texts = [shared, inherited = exercise.texts](const Exercise& whole) {
        Texts texts = with_own_texts(shared->files, inherited ? inherited(whole) : Texts());
        std::string& starter = texts.starter_code[Language::python];
        if (whole.calling.is_homework) {
            starter = homework_starter(shared->files, whole);
        } else if (const auto kind = whole.calling.arrays; kind && starter.empty()) {
            starter = python::starter_imports(*kind) + python::starter_stub(whole.signature, *kind);
        }
        return texts;
    };
    exercise.files = folder.files;
    return exercise;
}

}  // namespace lookback
