#pragma once

#include <set>
#include <string_view>

#include "judge/languages/language.hpp"

// Signs, read from the text alone, of what a file is for. They only choose among one student's
// files; how the chosen file runs is decided by its language's own tools. `function` is the name of
// the exercise's function, in any letter case and with or without underscores.
namespace lookback {

// Definitions, as against calls, imports and declarations.
int count_definitions(std::string_view code, Language language, std::string_view function);

bool reads_input(std::string_view code);
bool prints_output(std::string_view code);

// As against a program that only hands its input to other code.
bool does_arithmetic(std::string_view code);

// For text that is not a source file, such as what was typed into a course system.
bool may_hold_solution(std::string_view text, std::string_view function);

// The words on the lines that import or include something.
std::set<std::string_view> imported_words(std::string_view code);

// Without comments, docstrings and IPython's commands, which is where a notebook and the script
// that was exported from it differ.
std::set<std::string_view> plain_python_lines(std::string_view code);

}  // namespace lookback
