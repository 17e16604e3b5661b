#include "judge/export/homework_handout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/homework_starter.hpp"
#include "judge/export/python_examples.hpp"
#include "judge/export/shipped.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using Tree = std::map<std::string, std::string>;

std::string file_of_module(const Tree& tree, const std::string& module) {
    const auto found = std::ranges::find_if(
        tree, [&](const auto& file) { return is_module_path(file.first, module); });
    return found != tree.end() ? found->first : path_of_module(module);
}

// Where the work is a single file: the author's own starter for it, or else solution.py.
std::string lone_starter(const Exercise& exercise) {
    for (const std::string& path : files_in(exercise.files, "starter/")) {
        if (has_ending(path, ".py .ipynb")) {
            return std::string(base_name(path));
        }
    }
    return "solution.py";
}

Tree starter_tree(const Exercise& exercise) {
    Tree tree;
    for (const char* folder : {"given/", "starter/"}) {
        for (const SourceFile& file : tree_in(exercise.files, folder)) {
            tree[file.name] = file.contents;
        }
    }
    if (exercise.modules().empty()) {
        tree.emplace(lone_starter(exercise), exercise.starter_code(Language::python));
    }
    for (const std::string& module : exercise.modules()) {
        tree.emplace(file_of_module(tree, module), homework_stubs(exercise, module));
    }
    return tree;
}

// All parts share these files.
const CourseFiles& course_of(const ExercisePointer& exercise) {
    return *parts_of(exercise).front().exercise->calling.course;
}

nlohmann::json checker_data(const ExercisePointer& exercise) {
    const Tree tree = starter_tree(*exercise);
    const CourseFiles& course = course_of(exercise);
    nlohmann::json data{{"calls", course.calls},
                        {"compare", course.compare},
                        {"file", exercise->modules().empty() ? lone_starter(*exercise) : ""},
                        {"given", nlohmann::json::array()}};
    for (const SourceFile& file : course.given) {
        if (root_for(file.name, exercise->modules()) != "") {
            data["given"].push_back(file.name);
        }
    }
    for (const auto& [name, weight, part] : parts_of(exercise)) {
        const Calling& calling = part->calling;
        nlohmann::json& one = data["parts"].emplace_back(examples_json(*part));
        one["module"] = calling.module;
        one["path"] = calling.module.empty() ? "" : file_of_module(tree, calling.module);
        one["forbid"] = calling.forbid;
    }
    return data;
}

// `is_wanted` chooses among the driver's modules, by their file names.
std::vector<ZipMember> checker_files(const ExercisePointer& exercise, const auto& is_wanted) {
    std::vector<ZipMember> files{
        {"examples.json",
         checker_data(exercise).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)}};
    for (const std::string name : {"examples.py", "homework_examples.py"}) {
        files.push_back({name, std::string(export_files().at("judge/export/python/" + name))});
    }
    for (const auto& [path, code] : driver_files()) {
        if (path.starts_with("lookback_driver/") && is_wanted(base_name(path))) {
            files.push_back({std::string(path), std::string(code)});
        }
    }
    return files;
}

}  // namespace

std::vector<ZipMember> homework_files(const ExercisePointer& exercise) {
    std::vector<ZipMember> files = checker_files(exercise, [](std::string_view) { return true; });
    files.push_back({"calls.py", course_of(exercise).calls});
    for (ZipMember& file : files) {
        file.name.insert(0, ".checker/");
    }
    files.push_back({"check.py", std::string(export_files().at("judge/export/python/check.py"))});
    for (const auto& [path, contents] : starter_tree(*exercise)) {
        files.push_back({"starter/" + path, contents});
    }
    return files;
}

std::string homework_check_cell(const ExercisePointer& exercise) {
    const std::vector<ZipMember> files = checker_files(exercise, [](std::string_view name) {
        return is_one_of(name,
                         {"__init__.py", "arguments.py", "channel.py", "members.py", "results.py"});
    });
    return fmt::format(
        R"(# The checker is a zip of Python files. It runs in a namespace of its own, so that its names and
# the solution's cannot collide.
exec(r'''
import base64, json, os, sys, tempfile, zipfile
with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "checker.zip")
    with open(path, "wb") as file:
        file.write(base64.b64decode(checker))
    with zipfile.ZipFile(path) as files:
        data = json.loads(files.read("examples.json"))
    sys.path.insert(0, path)
    try:
        from homework_examples import check_notebook
    finally:
        sys.path.remove(path)
check_notebook(data, solution)
''', {{"solution": globals(), "checker": "{}"}})
)",
        base64_of(zip_of(files)));
}

}  // namespace lookback
