#include "judge/languages/language.hpp"

#include <algorithm>
#include <string>

#include "judge/support/text.hpp"

namespace lookback {
namespace {

struct LanguageNames {
    Language language;
    std::string_view name;
    std::string_view interpreter;
    std::array<std::string_view, 4> extensions;
};

constexpr std::array<LanguageNames, 6> language_names{{
    {Language::python, "python", "python", {".py", ".py3", ".pyw"}},
    {Language::javascript, "javascript", "node", {".js", ".mjs", ".cjs"}},
    {Language::cpp, "cpp", "", {".cpp", ".cc", ".cxx", ".c++"}},
    {Language::c, "c", "", {".c"}},
    {Language::java, "java", "", {".java"}},
    {Language::executable, "executable", "", {}},
}};

std::optional<Language> first_language(const auto& matches) {
    const auto* found = std::ranges::find_if(language_names, matches);
    return found == language_names.end() ? std::nullopt : std::optional(found->language);
}

}  // namespace

std::string_view to_string(Language language) {
    return std::ranges::find(language_names, language, &LanguageNames::language)->name;
}

std::optional<Language> language_named(std::string_view name) {
    return first_language([&](const LanguageNames& names) { return names.name == name; });
}

std::string_view extension_of(Language language) {
    return std::ranges::find(language_names, language, &LanguageNames::language)->extensions[0];
}

std::optional<Language> language_of(std::string_view file_name, std::string_view contents) {
    if (contents.starts_with("\177ELF")) {
        return Language::executable;
    }
    const std::string name = ascii_lowercase(std::string(file_name));
    const auto by_name = first_language([&](const LanguageNames& names) {
        return std::ranges::any_of(names.extensions, [&](std::string_view extension) {
            return !extension.empty() && name.ends_with(extension);
        });
    });
    if (by_name || !contents.starts_with("#!")) {
        return by_name;
    }
    const std::string_view shebang = contents.substr(0, contents.find('\n'));
    return first_language([&](const LanguageNames& names) {
        return !names.interpreter.empty() && shebang.find(names.interpreter) != std::string::npos;
    });
}

bool mentions_function(std::string_view source) {
    return source.find("attentionWeights") != std::string::npos ||
           source.find("attention_weights") != std::string::npos;
}

}  // namespace lookback
