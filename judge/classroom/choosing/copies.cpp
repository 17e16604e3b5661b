#include "judge/classroom/choosing/copies.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/unpacking/file_name.hpp"

namespace lookback {
namespace {

using FilePointers = std::vector<const HandedFile*>;

void drop_older_and_identical(FilePointers& files) {
    const auto age = [](const HandedFile* file) {
        return age_of(*file, base_name(file->entry.path));
    };
    const auto series = [](const HandedFile* file) {
        return std::pair(folder_part(file->entry.path), unnumbered(base_name(file->entry.path)));
    };
    std::map<std::pair<std::string_view, std::string>, FileAge> latest;
    for (const HandedFile* file : files) {
        latest[series(file)] = std::max(latest[series(file)], age(file));
    }
    std::set<std::string_view> seen;
    std::erase_if(files, [&](const HandedFile* file) {
        return age(file) < latest[series(file)] || !seen.insert(file->entry.contents).second;
    });
}

void drop_compiled_typescript(FilePointers& files) {
    const auto stem = [](const HandedFile* file) {
        return stem_of(unnumbered(base_name(file->entry.path)));
    };
    std::set<std::string> typescript;
    for (const HandedFile* file : files) {
        if (has_ending(file->entry.path, ".ts .mts .cts")) {
            typescript.insert(stem(file));
        }
    }
    std::erase_if(files, [&](const HandedFile* file) {
        return file->entry.language == Language::javascript && typescript.contains(stem(file));
    });
}

// A script that was saved from a notebook has no line of code that the notebook lacks. The notebook
// counts, since the script may be from before the last edits. A program is the exception: all that
// it prints is its answer, so the part that the student picked out counts.
void drop_export(FilePointers& files, Functions functions) {
    const auto is_notebook = [](const HandedFile* file) {
        return is_notebook_name(file->entry.path);
    };
    if (files.size() != 2 || is_notebook(files[0]) == is_notebook(files[1])) {
        return;
    }
    const HandedFile* notebook = files[is_notebook(files[0]) ? 0 : 1];
    const HandedFile* script = files[is_notebook(files[0]) ? 1 : 0];
    const auto notebook_lines = plain_python_lines(notebook->entry.contents);
    const auto script_lines = plain_python_lines(script->entry.contents);
    const auto definitions = [&](const HandedFile* file) {
        return definitions_in(file->entry.contents, Language::python, functions).count;
    };
    // Of several versions of the function, the script may hold the chosen one or an outdated one.
    if (std::ranges::includes(notebook_lines, script_lines) &&
        definitions(notebook) <= definitions(script)) {
        files = {definitions(notebook) > 0 || script_lines == notebook_lines ? notebook : script};
    }
}

}  // namespace

FileAge age_of(const HandedFile& file, std::string_view name) {
    return {file.stamp, split_number(code_name(name)).number};
}

void drop_replaced(std::vector<HandedFile>& files) {
    std::set<std::string> names;
    for (const HandedFile& file : files) {
        names.emplace(first_part(file.entry.path));
    }
    const auto series_of = [&](const HandedFile& file) {
        const std::string name(first_part(file.entry.path));
        const std::string plain = split_number(name).plain;
        return std::pair(names.contains(plain) ? plain : name, age_of(file, name));
    };
    std::map<std::string, FileAge> latest;
    for (const HandedFile& file : files) {
        const auto [series, age] = series_of(file);
        latest[series] = std::max(latest[series], age);
    }
    std::erase_if(files, [&](const HandedFile& file) {
        const auto [series, age] = series_of(file);
        return age < latest[series];
    });
}

void drop_copies(FilePointers& files, Functions functions) {
    drop_older_and_identical(files);
    drop_compiled_typescript(files);
    drop_export(files, functions);
}

}  // namespace lookback
