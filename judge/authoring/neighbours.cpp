#include "judge/authoring/neighbours.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "judge/languages/source_cleaning.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_neighbours = 200;

bool is_usable_code(const fs::directory_entry& entry, Language language) {
    const std::string name = entry.path().filename();
    const auto own = language_of(name, "");
    const bool is_c = language == Language::c || language == Language::cpp;
    if (is_c && is_object_file(name)) {
        return entry.is_regular_file() && entry.file_size() <= max_executable_bytes;
    }
    return entry.is_regular_file() && entry.file_size() <= max_source_bytes &&
           (own == language || (language == Language::typescript && own == Language::javascript) ||
            (is_c &&
             ends_with_any(name, {".c", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp"})));
}

// The file itself, or the code anywhere in the folder.
std::vector<fs::path> code_at(const fs::directory_entry& entry, Language language) {
    std::vector<fs::path> paths;
    if (is_usable_code(entry, language)) {
        paths.push_back(entry);
    } else if (entry.is_directory()) {
        for (const fs::directory_entry& inner : fs::recursive_directory_iterator(
                 entry, fs::directory_options::skip_permission_denied)) {
            if (is_usable_code(inner, language)) {
                paths.push_back(inner);
            }
            if (paths.size() > most_neighbours) {
                break;
            }
        }
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace

void add_neighbours(Source& source, const fs::path& file) {
    const fs::path folder = fs::absolute(file).parent_path();
    std::error_code unreadable;
    std::vector<fs::directory_entry> unused(fs::directory_iterator(folder, unreadable), {});
    std::erase_if(unused, [&](const fs::path& path) {
        return path.filename() == file.filename() || path.filename().string().starts_with('.');
    });
    std::ranges::sort(unused);
    for (std::size_t next = 0; next <= source.helpers.size(); ++next) {
        const std::string code =
            next == 0 ? source.main.contents : source.helpers[next - 1].contents;
        const auto mentioned = std::stable_partition(
            unused.begin(), unused.end(),
            [&](const fs::path& path) { return !has_word(code, path.stem().string()); });
        for (const fs::directory_entry& entry : std::span(mentioned, unused.end())) {
            for (const fs::path& path : code_at(entry, source.language)) {
                source.helpers.push_back({path.lexically_relative(folder), read_file(path)});
            }
        }
        unused.erase(mentioned, unused.end());
        if (source.helpers.size() > most_neighbours) {
            throw InputError(
                fmt::format("{} may use over {} files beside it; copy it and what it needs to a "
                            "folder of their own",
                            file.string(), most_neighbours));
        }
    }
}

}  // namespace lookback
