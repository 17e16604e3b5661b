#include "judge/languages/python/homework_files.hpp"

#include <algorithm>

#include "judge/languages/python/python_imports.hpp"
#include "judge/languages/source_cleaning.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback::homework {
namespace {

const SourceFile* file_of_module(std::span<const SourceFile> files, const std::string& module) {
    const auto found = std::ranges::find_if(
        files, [&](const SourceFile& file) { return is_module_path(file.name, module); });
    return found == files.end() ? nullptr : &*found;
}

std::size_t definitions_in(std::string_view code, std::string_view like) {
    return std::ranges::count_if(pieces(like, "\n"), [&](std::string_view line) {
        return starts_with_any(line, {"def ", "class "}) &&
               contains(code, line.substr(0, line.find_first_of("(:") + 1));
    });
}

// The module that a lone file stands for: the one of its name, or else the one whose functions it
// defines, going by the parts' names and by the starter in given/.
std::string module_for(const SourceFile& lone, std::span<const std::string> modules,
                       std::span<const Task> tasks) {
    const auto likeness = [&](const std::string& module) {
        const SourceFile* starter = file_of_module(tasks.front().calling.course->given, module);
        std::string definitions = starter != nullptr ? starter->contents : "";
        for (const Task& task : tasks) {
            if (task.calling.module == module) {
                definitions += "\ndef " + task.signature.function + "(";
            }
        }
        const std::string stem = fs::path(path_of_module(module)).stem();
        return std::tuple(fs::path(lone.name).stem() == stem,
                          definitions_in(lone.contents, definitions), contains(lone.name, stem));
    };
    return *std::ranges::max_element(modules, {}, likeness);
}

std::vector<std::string> modules_of(std::span<const Task> tasks) {
    std::vector<std::string> modules = tasks.front().calling.course->modules;
    for (const Task& task : tasks) {
        modules.push_back(task.calling.module);
    }
    std::erase(modules, "");
    return modules;
}

// The files that came with a lone file lie beside it, wherever it is put.
void put_in_place_of(const std::string& path, Source& source, std::span<const SourceFile> given) {
    source.main.name = path;
    const fs::path folder = fs::path(path).parent_path();
    for (SourceFile& helper : source.helpers) {
        const auto has = [&](const fs::path& name) {
            return std::ranges::count(given, name.string(), &SourceFile::name) > 0;
        };
        if (!has(helper.name) && !helper.name.starts_with(folder.string() + "/")) {
            helper.name = folder / helper.name;
        }
    }
}

// One path cannot be both a file and a folder.
bool collide(const std::string& one, const std::string& other) {
    return one == other || one.starts_with(other + "/") || other.starts_with(one + "/");
}

}  // namespace

std::string Layout::path_of(const std::string& module) const {
    const SourceFile* file = file_of_module(files, module);
    return module.empty() ? lone_file : file != nullptr ? file->name : "";
}

// This only chooses what is imported ahead of time, so a file counts once its name is mentioned.
std::set<std::string> Layout::libraries_for(const std::string& path, std::string other_code) const {
    Source reached{.main = {"", std::move(other_code)}};
    std::vector<const SourceFile*> waiting;
    for (const SourceFile& file : files) {
        waiting.push_back(&file);
    }
    const auto is_reached = [&](const SourceFile* file) {
        const fs::path name = file->name;
        const std::string word =
            name.stem() == "__init__" ? name.parent_path().filename() : name.stem();
        return file->name == path ||
               (name.extension() == ".py" &&
                (path.starts_with(word + "/") ||
                 any_file(reached, [&](const std::string& code) { return has_word(code, word); })));
    };
    for (auto next = waiting.begin();
         (next = std::ranges::find_if(waiting, is_reached)) != waiting.end(); waiting.erase(next)) {
        reached.helpers.push_back(**next);
    }
    // A lone file may be called numpy.py, and still means the library by that name.
    for (SourceFile& file : reached.helpers) {
        file.name = file.name == lone_file ? "" : file.name;
    }
    return python::imported_modules(reached);
}

Layout lay_out(const Source& source, std::span<const Task> tasks) {
    const std::vector<SourceFile>& given = tasks.front().calling.course->given;
    const std::vector<std::string> modules = modules_of(tasks);
    auto [clean, problem] = clean_source(source);
    if (!problem.empty()) {
        return {.problem = std::move(problem)};
    }
    const auto is_main = [&](const std::string& module) {
        return is_module_path(source.main.name, module);
    };
    if (std::ranges::any_of(modules, is_main)) {
        clean.main.name = source.main.name;
    } else if (!modules.empty()) {
        const std::string module = module_for(clean.main, modules, tasks);
        const SourceFile* starter = file_of_module(given, module);
        put_in_place_of(starter != nullptr ? starter->name : path_of_module(module), clean, given);
    }
    Layout layout{.files = {clean.main}, .lone_file = clean.main.name};
    const auto add = [&](const SourceFile& file) {
        if (std::ranges::none_of(layout.files, [&](const SourceFile& earlier) {
                return collide(earlier.name, file.name);
            })) {
            layout.files.push_back(file);
        }
    };
    std::ranges::for_each(clean.helpers, add);
    std::ranges::for_each(given, add);
    for (const SourceFile& file : given) {
        if (std::ranges::count(layout.files, file) > 0) {
            layout.given.push_back(file.name);
        }
    }
    return layout;
}

}  // namespace lookback::homework
