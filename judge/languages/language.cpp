#include "judge/languages/language.hpp"

#include <algorithm>
#include <string>

#include "judge/languages/definition.hpp"
#include "judge/support/text.hpp"

namespace lookback {

#define LOOKBACK_ENTRY(name) const LanguageDefinition& name##_definition();
LOOKBACK_SOURCE_LANGUAGES(LOOKBACK_ENTRY)
LOOKBACK_ENTRY(executable)
#undef LOOKBACK_ENTRY

namespace {

#define LOOKBACK_ENTRY(name) name##_definition,
constexpr std::array language_definitions{LOOKBACK_SOURCE_LANGUAGES(LOOKBACK_ENTRY)
                                              executable_definition};
#undef LOOKBACK_ENTRY

std::optional<Language> first_language(const auto& matches) {
    const auto* found = std::ranges::find_if(all_languages, matches, definition_of);
    return found == all_languages.end() ? std::nullopt : std::optional(*found);
}

std::optional<Language> language_by_ending(std::string_view file_name) {
    return first_language([&](const LanguageDefinition& definition) {
        return std::ranges::any_of(definition.endings, [&](std::string_view ending) {
            return file_name.ends_with(ending);
        });
    });
}

}  // namespace

const LanguageDefinition& definition_of(Language language) {
    return language_definitions.at(static_cast<std::size_t>(language))();
}

std::string_view to_string(Language language) {
    return definition_of(language).name;
}

std::optional<Language> language_named(std::string_view name) {
    return first_language([&](const LanguageDefinition& one) { return one.name == name; });
}

std::string_view extension_of(Language language) {
    const auto& endings = definition_of(language).endings;
    return endings.empty() ? "" : endings.front();
}

std::optional<Language> language_of(std::string_view file_name, std::string_view contents) {
    if (contents.starts_with("\177ELF")) {
        return Language::executable;
    }
    // The exact ending is tried first, because .C is C++ and .c is C.
    auto by_name = language_by_ending(file_name);
    by_name = by_name ? by_name : language_by_ending(ascii_lowercase(std::string(file_name)));
    if (by_name || !contents.starts_with("#!")) {
        return by_name;
    }
    const std::string_view shebang = contents.substr(0, contents.find('\n'));
    return first_language([&](const LanguageDefinition& one) {
        return !one.interpreter.empty() && contains(shebang, one.interpreter);
    });
}

std::vector<Language> gradable_languages() {
    std::vector<Language> languages;
    std::ranges::copy_if(all_languages, std::back_inserter(languages), [](Language language) {
        try {
            definition_of(language).find_toolchain();
            return true;
        } catch (const JudgeFault&) {
            return false;
        }
    });
    return languages;
}

Toolchain find_toolchain(const Source& source) {
    const LanguageDefinition& definition = definition_of(source.language);
    return definition.toolchain_for != nullptr ? definition.toolchain_for(source)
                                               : definition.find_toolchain();
}

}  // namespace lookback
