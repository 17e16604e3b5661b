#pragma once

#include <set>
#include <string_view>

#include "judge/languages/language.hpp"

// Signs, read from the text alone, of what a file is for. They only choose among one student's
// files; how the chosen file runs is decided by its language's own tools.
namespace lookback {

// A definition of the exercise's function, as against a call, an import or a declaration.
bool defines_function(std::string_view code, Language language);

bool reads_input(std::string_view code);

// The words on the lines that import or include something.
std::set<std::string_view> imported_words(std::string_view code);

}  // namespace lookback
