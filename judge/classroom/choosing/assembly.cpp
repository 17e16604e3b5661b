#include "judge/classroom/choosing/assembly.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// TypeScript may import JavaScript.
bool is_script_for_node(std::optional<Language> helper, Language language) {
    return helper == Language::javascript && extension_of(language) == ".ts";
}

bool can_help(const Entry& entry, Language language) {
    const bool native = language == Language::cpp || language == Language::c;
    return entry.kind == Entry::Kind::file && language != Language::executable &&
           !is_notebook_name(entry.path) &&
           (entry.language == language || is_script_for_node(entry.language, language) ||
            (native && is_header_name(code_name(entry.path))));
}

}  // namespace

std::string main_name(const Entry& chosen, Language language) {
    const std::string name = code_name(base_name(chosen.path));
    const bool renamed = name.ends_with(".ipynb") || is_header_name(name);
    return renamed ? stem_of(name).append(extension_of(language)) : name;
}

std::variant<Source, Result> assemble_source(const Entry& chosen, Language language,
                                             std::span<const HandedFile> files) {
    Source source{language, {main_name(chosen, language), chosen.contents}};
    const std::string_view home = folder_part(chosen.path);
    std::vector<const Entry*> below;
    std::vector<const Entry*> elsewhere;
    for (const HandedFile& file : files) {
        if (&file.entry != &chosen && can_help(file.entry, language)) {
            (file.entry.path.starts_with(home) ? below : elsewhere).push_back(&file.entry);
        }
    }
    std::set<std::string> taken{source.main.name};
    const auto offer = [&](std::string_view folder, const std::string& name, const Entry* entry) {
        if (const auto [path, fresh] = taken.insert(std::string(folder) + name); fresh) {
            source.helpers.push_back({*path, entry->contents});
        }
    };
    // Canvas renames a helper that is handed in again, but the solution imports the old name.
    const auto imported = imported_words(chosen.contents, language);
    for (const Entry* entry : below) {
        const std::string name = code_name(base_name(entry->path));
        const std::string plain = unnumbered(name);
        const bool keeps_name = imported.contains(stem_of(name)) || taken.contains(plain);
        offer(folder_part(entry->path).substr(home.size()), keeps_name ? name : plain, entry);
    }
    // Headers under include/, say, which the student's own build puts on the search path.
    for (const Entry* entry : elsewhere) {
        const std::string name = unnumbered(base_name(entry->path));
        // Python finds a module by its name alone, wherever the code has said to look.
        if (language != Language::python && imported.contains(stem_of(name)) &&
            contains_any(chosen.contents, {"\"../", "'../"})) {
            return judge_error(
                fmt::format("{} needs {}, from outside its own folder.", chosen.path, entry->path));
        }
        if (imported.contains(stem_of(name)) || is_header_name(name)) {
            offer("", name, entry);
        }
    }
    return source;
}

}  // namespace lookback
