// Finding and building a folder's reference.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "generators/nudging.hpp"
#include "judge/exercises/folder.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/sandboxed_solver.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Without examples, so many cases are tried to find how the reference is called, as it may refuse
// some.
constexpr std::size_t most_first_cases = 12;

Source reference_tree(const Folder& folder, const Exercise& whole,
                      const std::vector<SourceFile>& tree) {
    const CourseFiles& course = *whole.calling.course;
    if (course.modules.empty() && tree.size() == 1) {
        return {Language::python, tree.front()};
    }
    if (course.modules.empty()) {
        throw InputError(fmt::format(
            "{} has several files; say in {} where the functions are, as in module = \"layers\"",
            folder.path_of("reference"), manifest_name));
    }
    // A student's lone file may stand in for a module, but a slip in `module` must not pass so.
    for (const std::string& module : course.modules) {
        if (std::ranges::none_of(tree, [&](const SourceFile& file) {
                return root_for(file.name, {&module, 1}).has_value();
            })) {
            throw InputError(fmt::format("{} has no {}; add it, or mend `module` in {}",
                                         folder.path_of("reference"), path_of_module(module),
                                         manifest_name));
        }
    }
    std::string course_code = course.calls;
    for (const SourceFile& file : course.given) {
        course_code += file.name.ends_with(".py") ? file.contents : "";
    }
    return source_of_tree(tree, course.modules, course_code).value();
}

// given/ and starter/ go to the students, and given/ fills in for a module that one of them lacks.
void require_solution_kept_back(const Folder& folder, const Source& reference,
                                const CourseFiles& course) {
    const auto is_solved_module = [&](const SourceFile& file) {
        return std::ranges::any_of(course.modules, [&](const std::string& module) {
            return is_module_path(file.name, module);
        });
    };
    for (const auto& [path, contents] : folder.files) {
        if (starts_with_any(path, {"given/", "starter/"}) && !contents.empty() &&
            (contents == reference.main.contents ||
             std::ranges::any_of(reference.helpers, [&, &text = contents](const SourceFile& file) {
                 return file.contents == text && is_solved_module(file);
             }))) {
            throw InputError(folder.path_of(path) +
                             " is the same as the solved copy, and students would get it; replace "
                             "it with the unsolved file");
        }
    }
}

// Replaces the numbers of one member, or of all, by random ones.
auto scramble(std::optional<std::string> name) {
    return [name = std::move(name)](Output& output) {
        Random random(0);
        auto entry = output.numbers.begin();
        for (const Member& member : output.members) {
            for (std::size_t left = member.count(); left > 0; --left, ++entry) {
                if (member.name == name.value_or(member.name)) {
                    *entry = member.type == MemberType::whole ? std::round(random.unit())
                                                              : random.within(1);
                }
            }
        }
    };
}

}  // namespace

std::shared_ptr<const Reference> find_reference(const Folder& folder, const Exercise& whole) {
    std::vector<std::string> paths = files_in(folder.files, "");
    std::erase_if(paths, [](const std::string& path) { return id_of_file(path) != "reference"; });
    const std::vector<SourceFile> tree = tree_in(folder.files, "reference/");
    if (!tree.empty()) {
        paths.emplace_back("reference/");
    }
    std::erase_if(paths, [](const std::string& path) {
        return ends_with_any(path, {".h", ".hpp"});
    });
    if (paths.size() > 1) {
        throw InputError(fmt::format("{} has {}; keep one of them", folder.shown, listed(paths)));
    }
    if (paths.empty()) {
        throw InputError(fmt::format(
            "{} has no reference; add reference.py, {}", folder.shown,
            whole.calling.is_homework
                ? "reference.ipynb or a folder reference/, with your solved copy"
                : "or one in another language, that defines " + whole.signature.function));
    }
    Reference reference{folder.path_of(paths.front()),
                        tree.empty() ? source_of_file(folder.files, paths.front())
                                     : reference_tree(folder, whole, tree)};
    if (whole.calling.is_homework && reference.source.language != Language::python) {
        throw InputError(fmt::format(
            "{}: an exercise with parts, calls.py, compare.py, `module`, `forbid` or no `result` "
            "is Python's alone; write the reference in Python, or add `result` to {}",
            reference.shown, manifest_name));
    }
    if (whole.calling.is_homework) {
        require_solution_kept_back(folder, reference.source, *whole.calling.course);
    }
    return std::make_shared<const Reference>(std::move(reference));
}

Built build_reference(const Reference& reference, const Exercise& exercise,
                      const Containment& containment, decltype(Calling::spoil) spoil) {
    const auto build_for = [&](std::span<const Input> inputs) {
        Task task{exercise.signature, exercise.tolerance, exercise.precision, {}, exercise.calling};
        task.calling.is_reference = true;
        task.calling.spoil = spoil;
        for (const Input& input : inputs) {
            task.examples.push_back({at_precision(exercise.signature, exercise.precision, input)});
        }
        Built built = build(reference.source, task, {author_limits(exercise.limits), containment});
        if (!built.runnable) {
            throw InputError(fmt::format(
                "{} cannot be used{}:\n{}", reference.shown,
                exercise.calling.is_homework ? " for " + exercise.signature.function : "",
                built.errors));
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

std::vector<KnownSolution> junk_solutions(const std::shared_ptr<const Reference>& reference,
                                          const Exercise& exercise,
                                          const Containment& containment) {
    if (!exercise.calling.course || exercise.calling.course->compare.empty()) {
        return {};
    }
    std::vector<Member> members;
    if (!build_reference(*reference, exercise, containment, [&](const Output& output) {
             members = output.members;
         }).is_compared) {
        return {};
    }
    std::vector<KnownSolution> junk;
    const auto add = [&](std::string id, const decltype(Calling::spoil)& spoil) {
        const auto make = [=, &exercise] {
            return build_reference(*reference, exercise, containment, spoil);
        };
        junk.push_back({std::move(id), sandboxed_solver(make, author_limits(exercise.limits))});
    };
    add("zeros", [](Output& output) { std::ranges::fill(output.numbers, 0); });
    add("random numbers", scramble(std::nullopt));
    for (const Member& member : members) {
        if (members.size() > 1 && member.count() > 0) {
            add(fmt::format("random numbers for `{}`", member.name), scramble(member.name));
        }
    }
    return junk;
}

}  // namespace lookback
