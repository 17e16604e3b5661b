#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

// The one list of languages. Each entry NAME has a file that defines NAME_definition(); see
// definition.hpp.
#define LOOKBACK_SOURCE_LANGUAGES(entry) \
    entry(python) entry(javascript) entry(typescript) entry(cpp) entry(c) entry(java) entry(rust)

namespace lookback {

#define LOOKBACK_ENTRY(name) name,
enum class Language { LOOKBACK_SOURCE_LANGUAGES(LOOKBACK_ENTRY) executable };
#undef LOOKBACK_ENTRY

#define LOOKBACK_ENTRY(name) Language::name,
inline constexpr std::array source_languages{LOOKBACK_SOURCE_LANGUAGES(LOOKBACK_ENTRY)};
inline constexpr std::array all_languages{LOOKBACK_SOURCE_LANGUAGES(LOOKBACK_ENTRY)
                                              Language::executable};
#undef LOOKBACK_ENTRY

// The name in JSON and the API, such as "cpp".
std::string_view to_string(Language language);
std::optional<Language> language_named(std::string_view name);

// The usual ending of a file name, with its dot.
std::string_view extension_of(Language language);

// From its ELF header, or else a file's name in any letter case, or else its shebang line.
std::optional<Language> language_of(std::string_view file_name, std::string_view contents);

// Those whose toolchain is on this machine, `executable` among them. Cheap enough for each request.
std::vector<Language> gradable_languages();

}  // namespace lookback
