#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace lookback {

enum class Language { python, javascript, cpp, c, java, executable };

inline constexpr std::array source_languages{Language::python, Language::javascript, Language::cpp,
                                             Language::c, Language::java};

// The name in JSON and the API: "python", "javascript", "cpp", "c", "java" or "executable".
std::string_view to_string(Language language);
std::optional<Language> language_named(std::string_view name);

// The usual ending of a file name, with its dot.
std::string_view extension_of(Language language);

// From a file's name in any letter case, or else from its ELF header or shebang line.
std::optional<Language> language_of(std::string_view file_name, std::string_view contents);

// Whether the text mentions the function by either of its names.
bool mentions_function(std::string_view source);

}  // namespace lookback
