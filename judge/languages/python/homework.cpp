#include "judge/languages/python/homework.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "judge/languages/facts.hpp"
#include "judge/languages/failure.hpp"
#include "judge/languages/python/homework_driver.hpp"
#include "judge/languages/python/homework_files.hpp"
#include "judge/languages/python/homework_runner.hpp"
#include "judge/languages/python/python_interpreter.hpp"
#include "judge/languages/python/python_launch.hpp"
#include "judge/languages/readings.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/support/text.hpp"

namespace lookback::homework {
namespace {

// One module of the submission, loaded for floats of one precision.
struct LoadedModule {
    std::shared_ptr<Processes> processes;  // null if it did not load
    Built built;                           // what all of its parts are told
    std::set<std::string> libraries;
};

// One way to call a part, and how it did on the examples.
struct Tried {
    Built built;
    std::size_t passed = 0;

    auto rank() const {
        return std::tuple(built.runnable != nullptr, passed,
                          built.runnable && built.example_answers.back().gave_numbers());
    }
};

class Builder {
public:
    Builder(Layout layout, std::span<const Task> tasks, const BuildSettings& settings)
        : layout_(std::move(layout)), tasks_(tasks), settings_(settings) {}

    Built build(std::size_t part) {
        const Task& task = tasks_[part];
        const bool single = task.precision == Precision::single_precision;
        const auto comparer = Comparer::find(task, settings_.containment);
        Tried best = try_kinds(part, single && !task.calling.is_reference, comparer);
        if (single && task.calling.is_reference && may_do_better(task, best)) {
            keep_better(best, try_kinds(part, true, comparer));
        }
        best.built.is_compared = comparer.has_value();
        return std::move(best.built);
    }

private:
    static bool may_do_better(const Task& task, const Tried& tried) {
        if (!tried.built.runnable || tried.passed == task.examples.size()) {
            return false;
        }
        const Answer& last = tried.built.example_answers.back();
        return last.ending != Verdict::TLE && last.forbidden.empty();
    }

    static void keep_better(Tried& best, Tried other) {
        if (other.rank() > best.rank()) {
            best = std::move(other);
        }
    }

    Tried try_kinds(std::size_t part, bool single, const std::optional<Comparer>& comparer) {
        const Task& task = tasks_[part];
        const LoadedModule& module = loaded(task.calling, single);
        if (!module.processes) {
            return {module.built};
        }
        const auto call_with = [&](ArrayKind kind) {
            return std::make_shared<const PartCall>(PartCall{
                module.processes, part, task.signature, task.calling, kind,
                choice_of(part, task.signature, kind, single, comparer.has_value()), comparer});
        };
        if (task.calling.arrays) {
            return try_examples(module, call_with(*task.calling.arrays));
        }
        const Answer chosen =
            PartRunner(call_with(ArrayKind::lists), Processes::Need::public_only, settings_.limits)
                .choose();
        std::optional<Tried> best;
        for (const ArrayKind kind : kinds_to_try(task, module.libraries, chosen.problem)) {
            if (!best) {
                best = try_examples(module, call_with(kind));
            } else if (may_do_better(task, *best)) {
                keep_better(*best, try_examples(module, call_with(kind)));
            }
        }
        return std::move(*best);
    }

    // `remark` is the driver's: the kind that the function's annotations name, or "calls".
    static std::vector<ArrayKind> kinds_to_try(const Task& task,
                                               const std::set<std::string>& libraries,
                                               std::string_view remark) {
        std::vector<ArrayKind> kinds{ArrayKind::lists};
        if (python::find_interpreter(libraries).has("numpy")) {
            kinds.push_back(ArrayKind::numpy);
        }
        if (libraries.contains("torch")) {
            kinds.push_back(ArrayKind::torch);
        }
        // A reference is checked against nothing, and on lists `x * 2` would pass for an answer.
        const bool follows_imports = task.calling.is_reference || remark == "calls";
        std::ranges::stable_sort(kinds, std::greater(), [&](ArrayKind kind) {
            const bool is_imported = libraries.contains(library_of(kind)) ||
                                     (kind == ArrayKind::numpy && libraries.contains("scipy"));
            return std::pair(to_string(kind) == remark,
                             follows_imports && is_imported ? static_cast<int>(kind) : 0);
        });
        return kinds;
    }

    Tried try_examples(const LoadedModule& module, const std::shared_ptr<const PartCall>& call) {
        const Task& task = tasks_[call->part];
        Tried tried{module.built};
        PartRunner runner(call, Processes::Need::public_only, settings_.limits);
        for (const Example& example : task.examples) {
            Answer& answer =
                tried.built.example_answers.emplace_back(runner.run_example(example.input));
            if (answer.ending == Verdict::CE && tried.passed == 0) {
                return {{.errors = std::move(answer.problem), .printed = module.built.printed}};
            }
            answer.ending = answer.ending == Verdict::CE ? Verdict::RE : answer.ending;
            if (reach_on(example, answer, task) != Reach::right) {
                break;
            }
            ++tried.passed;
        }
        tried.built.runnable = runnable_for(call);
        tried.built.arrays = call->arrays;
        return tried;
    }

    const LoadedModule& loaded(const Calling& calling, bool single) {
        const std::string key = fmt::format("{} {} {}", calling.module, single,
                                            calling.changes ? calling.changes->contents : "");
        const auto found = modules_.find(key);
        return found != modules_.end() ? found->second : modules_[key] = load(calling, single);
    }

    nlohmann::json plan_for(const Calling& calling, bool single) const {
        nlohmann::json parts = nlohmann::json::array();
        for (const Task& task : tasks_) {
            const bool is_here = task.calling.module == calling.module;
            parts.push_back(
                {{"function", is_here ? task.signature.function : ""},
                 {"forbid", is_here ? task.calling.forbid : std::vector<std::string>()}});
        }
        std::vector<std::string> unwatched = layout_.given;
        for (const SourceFile& file :
             calling.changes ? layout_.files : std::span<const SourceFile>()) {
            unwatched.push_back(file.name);
        }
        return {{"module", calling.module},
                {"path", layout_.path_of(calling.module)},
                {"parts", parts},
                {"kind", calling.arrays ? to_string(*calling.arrays) : ""},
                {"single", single},
                {"calls", calling.course->calls.empty() ? "" : own_folder + "calls.py"},
                {"changes", calling.changes ? path_of_changes(calling) : ""},
                {"unwatched", unwatched},
                {"reference", calling.is_reference},
                {"authors", calling.is_reference || calling.changes},
                {"seconds", python::loading_seconds(settings_.limits)},
                {"skipped", nlohmann::json::array()}};
    }

    static std::string path_of_changes(const Calling& calling) {
        return changes_folder + calling.changes->name;
    }

    std::set<std::string> libraries_for(const Calling& calling) const {
        std::set<std::string> libraries = layout_.libraries_for(
            layout_.path_of(calling.module),
            calling.course->calls + "\n" + (calling.changes ? calling.changes->contents : ""));
        for (const Task& task : tasks_) {
            if (task.calling.module == calling.module && task.calling.arrays) {
                libraries.insert(library_of(*task.calling.arrays));
            }
        }
        libraries.erase("");
        return libraries;
    }

    LoadedModule load(const Calling& calling, bool single) const {
        if (layout_.path_of(calling.module).empty()) {
            return {.built = {.errors = fmt::format("the submission has no {}",
                                                    path_of_module(calling.module))}};
        }
        std::vector<SourceFile> files = layout_.files;
        files.push_back({own_folder + "calls.py", calling.course->calls});
        if (calling.changes) {
            files.push_back({path_of_changes(calling), calling.changes->contents});
        }
        LoadedModule module{.libraries = libraries_for(calling)};
        nlohmann::json plan = plan_for(calling, single);
        while (true) {
            Launch made = launch_task(
                "homework",
                {"plan", plan.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)},
                files, module.libraries, settings_.containment);
            made.trusted = calling.is_reference || calling.changes;
            const auto launch = std::make_shared<const Launch>(std::move(made));
            auto process = std::make_unique<DriverProcess>(launch, settings_.limits);
            auto [said, printed, failure] = process->start();
            module.built = {.notes = std::move(said.notes), .printed = std::move(printed)};
            if (!failure) {
                module.processes = std::make_shared<Processes>(launch, std::move(process));
                return module;
            }
            // A statement that ends the process is skipped in the next.
            const std::string fatal = read_facts(said.facts).statement;
            if (said.syntax_error || fatal.empty() ||
                plan["skipped"].size() == python::most_skipped_statements) {
                module.built.verdict = said.syntax_error ? Verdict::CE : failure->ending;
                module.built.errors = said.syntax_error.value_or(failure->problem);
                return module;
            }
            plan["skipped"].push_back(fatal);
        }
    }

    Layout layout_;
    std::span<const Task> tasks_;
    const BuildSettings& settings_;
    std::map<std::string, LoadedModule> modules_;
};

}  // namespace

std::vector<Built> build_all(const Source& source, std::span<const Task> tasks,
                             const BuildSettings& settings) {
    Layout layout = lay_out(source, tasks);
    if (!layout.problem.empty()) {
        return {tasks.size(), {.errors = layout.problem}};
    }
    Builder builder(std::move(layout), tasks, settings);
    std::vector<Built> parts;
    for (std::size_t part = 0; part < tasks.size(); ++part) {
        try {
            parts.push_back(builder.build(part));
        } catch (const MissingPackage& missing) {
            parts.push_back({.verdict = Verdict::JE, .errors = missing.what()});
        }
    }
    return parts;
}

}  // namespace lookback::homework
