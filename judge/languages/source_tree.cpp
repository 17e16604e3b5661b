#include "judge/languages/source_tree.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "judge/languages/scanning.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using FilesByPath = std::map<std::string_view, const SourceFile*>;

std::string_view folder_above(std::string_view folder) {
    return folder_part(folder.substr(0, folder.size() - 1));
}

// The Python files by the paths at which an import could find them. The nearest folder wins.
FilesByPath importable_files(std::span<const SourceFile> files, std::string_view root) {
    std::vector<std::string> folders{std::string(root), std::string(root) + "src/"};
    for (std::string_view folder = root; !folder.empty();) {
        folder = folder_above(folder);
        folders.emplace_back(folder);
        folders.push_back(std::string(folder) + "src/");
    }
    FilesByPath found;
    std::set<std::string_view> taken;  // a package comes whole from one folder
    for (const std::string& folder : folders) {
        std::set<std::string_view> own;
        for (const SourceFile& file : files) {
            if (file.name.starts_with(folder) && file.name.ends_with(".py")) {
                const auto path = std::string_view(file.name).substr(folder.size());
                if (!taken.contains(first_part(path))) {
                    own.insert(first_part(path));
                    found.emplace(path, &file);
                }
            }
        }
        taken.merge(own);
    }
    return found;
}

// Which files some code may import. Only running it could say for sure, since a module's name may
// be in a string. So this errs towards keeping a file: it is enough that the code has its name,
// and those of its folders, as words.
class ImportReach {
public:
    void add_code(std::string_view code) {
        while (!code.empty()) {
            const std::string_view word = code.substr(0, name_length(code));
            if (!word.empty()) {
                words_.insert(word);
            }
            code.remove_prefix(std::max<std::size_t>(word.size(), 1));
        }
    }

    void add_file(std::string_view path, std::string_view code) {
        add_code(code);
        for (const std::string_view part : pieces(folder_part(path), "/")) {
            words_.insert(part);
        }
        // Such a package may list its own folder, and import all that it finds.
        if (base_name(path) == "__init__.py" && contains_any(code, {"__path__", "__file__"})) {
            whole_folders_.insert(folder_part(path));
        }
    }

    bool reaches(std::string_view path) const {
        path.remove_suffix(std::string_view(".py").size());
        return whole_folders_.contains(folder_part(path)) ||
               std::ranges::all_of(pieces(path, "/"), [&](std::string_view part) {
                   return part == "__init__" || words_.contains(part);
               });
    }

private:
    std::set<std::string_view> words_;
    std::set<std::string_view> whole_folders_;
};

// The first of `kept` becomes the main file.
Source with_imports(std::vector<SourceFile> kept, FilesByPath left, std::string_view course_code) {
    Source source{Language::python, kept.at(0)};
    ImportReach reach;
    reach.add_code(course_code);
    // The words point into the files, and a deque never moves those.
    std::deque<SourceFile> files(std::move_iterator(kept.begin()), std::move_iterator(kept.end()));
    for (std::size_t read = 0; read < files.size();) {
        for (; read < files.size(); ++read) {
            left.erase(files[read].name);
            reach.add_file(files[read].name, files[read].contents);
        }
        for (const auto& [path, file] : left) {
            if (reach.reaches(path)) {
                files.push_back({std::string(path), file->contents});
            }
        }
    }
    source.helpers.assign(files.begin() + 1, files.end());
    std::ranges::sort(source.helpers, {}, &SourceFile::name);
    return source;
}

}  // namespace

std::string path_of_module(std::string_view module) {
    return replaced(module, ".", "/") + ".py";
}

bool is_module_path(std::string_view path, std::string_view module) {
    return path == path_of_module(module) || path == replaced(module, ".", "/") + "/__init__.py";
}

std::optional<std::string_view> root_for(std::string_view path,
                                         std::span<const std::string> modules) {
    std::optional<std::string_view> found;
    for (std::string_view root = path; path.ends_with(".py") && !root.empty();) {
        root = folder_above(root);
        const auto is_it = [&](const std::string& module) {
            return is_module_path(path.substr(root.size()), module);
        };
        found = std::ranges::any_of(modules, is_it) ? root : found;
    }
    return found;
}

Source source_at_root(std::span<const SourceFile> files, std::string_view root,
                      std::span<const std::string> modules, std::string_view course_code) {
    const FilesByPath importable = importable_files(files, root);
    std::vector<SourceFile> own;
    for (const std::string& module : modules) {
        for (const auto& [path, file] : importable) {
            if (is_module_path(path, module)) {
                own.push_back({std::string(path), file->contents});
            }
        }
    }
    return with_imports(std::move(own), importable, course_code);
}

Source source_with_imports(SourceFile main, std::span<const SourceFile> files,
                           std::string_view root, std::string_view course_code) {
    return with_imports({std::move(main)}, importable_files(files, root), course_code);
}

std::optional<Source> source_of_tree(std::span<const SourceFile> files,
                                     std::span<const std::string> modules,
                                     std::string_view course_code) {
    std::map<std::string_view, int> roots;
    std::vector<const SourceFile*> code;
    for (const SourceFile& file : files) {
        if (const auto root = root_for(file.name, modules)) {
            ++roots[*root];
        }
        if (file.name.ends_with(".py")) {
            code.push_back(&file);
        }
    }
    if (!roots.empty()) {
        const auto best = std::ranges::min_element(roots, {}, [](const auto& root) {
            return std::pair(-root.second, std::ranges::count(root.first, '/'));
        });
        return source_at_root(files, best->first, modules, course_code);
    }
    if (code.size() == 1) {
        return Source{Language::python, {std::string(base_name(code[0]->name)), code[0]->contents}};
    }
    return std::nullopt;
}

}  // namespace lookback
