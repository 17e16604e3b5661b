#include "judge/exercises/folder_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "judge/exercises/manifest.hpp"
#include "judge/languages/notebook.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_files = 2000;
constexpr std::size_t most_folder_bytes = 128 * mebibyte;

bool is_header(std::string_view path) {
    return ends_with_any(path, {".h", ".hpp"});
}

bool is_code(std::string_view path) {
    return language_of(path, "").has_value();
}

bool is_notebook(std::string_view path) {
    return has_ending(path, ".ipynb");
}

// A file that is not wanted where it lies is refused if it could have been meant as part of the
// exercise, since grading without it would be a silent surprise.
bool is_wanted(const std::string& path, const fs::path& shown) {
    const std::string_view top = folder_part(path).empty() ? "" : first_part(path);
    const bool is_nested = std::ranges::count(path, '/') > 1;
    const std::string lower = ascii_lowercase(path);
    const auto refuse = [&](std::string_view remedy) -> bool {
        throw InputError(fmt::format("{}: {}", shown.string(), remedy));
    };
    if (top.empty()) {
        return is_one_of(path, {manifest_name, "statement.md", "walkthrough.md"}) ||
               is_code(path) || is_header(path) ||
               (is_notebook(path) && id_of_file(path) == "reference");
    }
    if (top == "given" || (top == "starter" && (is_notebook(path) || is_nested))) {
        return true;
    }
    if (top == "reference" || (is_nested && top != "cases")) {
        return lower.ends_with(".py") || is_notebook(path);
    }
    if (top == "hints") {
        return lower.ends_with(".md") || refuse("a hint must be Markdown, such as hints/1.md");
    }
    if (top == "cases") {
        return lower.ends_with(".in");
    }
    return is_code(path) ? true
           : is_header(path) || ends_with_any(lower, {".md", ".txt"})
               ? false
               : refuse(
                     "this is not in a language that the judge knows; rename it, or move it away");
}

bool is_passed_over(const fs::path& path) {
    const std::string name = path.filename();
    return starts_with_any(name, {".", "#", "__pycache__"}) ||
           ends_with_any(name, {"~", ".bak", ".orig", ".swp", ".pyc", ".class", ".o", "Thumbs.db",
                                "desktop.ini"});
}

bool is_wanted_folder(const fs::directory_entry& folder, const std::string& path, int depth) {
    const std::string_view top = first_part(path);
    // A solved copy is often a whole repository, with a virtual environment in it.
    if (is_passed_over(path) || fs::exists(folder.path() / "pyvenv.cfg")) {
        return false;
    }
    return is_one_of(top, {"reference", "given", "starter"}) || (top == "cases" && depth <= 2) ||
           (is_one_of(top, {"right", "wrong"}) && depth <= 1) || path == "hints";
}

std::string read_contents(const fs::path& file, const std::string& path) {
    const std::string_view top = first_part(path);
    const bool is_data = is_one_of(top, {"given", "starter"}) && !is_code(path);
    std::string bytes = read_file(file, top == "cases"                 ? most_folder_bytes
                                        : is_data || is_notebook(path) ? max_notebook_bytes
                                                                       : max_source_bytes);
    try {
        return is_data ? bytes
               : is_notebook(path)
                   ? parse_notebook(bytes).code
                   : replaced(replaced(decode_text(bytes), "\r\n", "\n"), "\r", "\n");
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file.string(), error.what()));
    }
}

}  // namespace

ExerciseFiles read_exercise_files(const fs::path& folder) try {
    ExerciseFiles files;
    std::size_t bytes_left = most_folder_bytes;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::follow_directory_symlink),
         end;
         entry != end; ++entry) {
        const std::string path = entry->path().lexically_relative(folder);
        if (entry->is_directory()) {
            if (!is_wanted_folder(*entry, path, entry.depth())) {
                entry.disable_recursion_pending();
            }
        } else if (entry->is_regular_file() && !is_passed_over(path) && is_wanted(path, *entry)) {
            const std::string& text = files[path] = read_contents(*entry, path);
            if (files.size() > most_files || text.size() > bytes_left) {
                throw InputError(fmt::format("{} holds more than {} files or {} MiB",
                                             folder.string(), most_files,
                                             most_folder_bytes / mebibyte));
            }
            bytes_left -= text.size();
        }
    }
    return files;
} catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("cannot read {}: {}", folder.string(), error.code().message()));
}

std::vector<std::string> files_in(const ExerciseFiles& files, std::string_view subfolder) {
    std::vector<std::string> paths;
    for (const auto& [path, contents] : files) {
        if (folder_part(path) == subfolder) {
            paths.push_back(path);
        }
    }
    std::ranges::stable_sort(paths, [](const std::string& left, const std::string& right) {
        return ::strverscmp(id_of_file(left).c_str(), id_of_file(right).c_str()) < 0;
    });
    return paths;
}

std::vector<SourceFile> tree_in(const ExerciseFiles& files, std::string_view subfolder) {
    std::vector<SourceFile> tree;
    for (const auto& [path, contents] : files) {
        if (path.starts_with(subfolder)) {
            tree.push_back({path.substr(subfolder.size()), contents});
        }
    }
    return tree;
}

bool has_course_files(const ExerciseFiles& files) {
    return std::ranges::any_of(files, [](const auto& file) {
        return is_one_of(file.first, {"calls.py", "compare.py"}) ||
               starts_with_any(file.first, {"given/", "reference/"});
    });
}

std::string id_of_file(std::string_view path) {
    return fs::path(path).stem();
}

Source source_of_file(const ExerciseFiles& files, const std::string& path) {
    Source source{language_of(path, "").value_or(Language::python),
                  {std::string(base_name(path)), files.at(path)}};
    for (const std::string& other : files_in(files, "")) {
        const bool stands_alone = is_one_of(id_of_file(other), {"reference", "generator"}) ||
                                  is_one_of(other, {"calls.py", "compare.py"});
        if (other != source.main.name && !stands_alone &&
            (is_header(other) || language_of(other, "") == source.language)) {
            source.helpers.push_back({other, files.at(other)});
        }
    }
    return source;
}

}  // namespace lookback
