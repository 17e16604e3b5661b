#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "judge/languages/language.hpp"

// Signs, in the words of its language and outside its comments, of what a file is for. They only
// choose among one student's files; how the chosen file runs is decided by its language's own
// tools. A function's name counts in any letter case, and with or without underscores.
namespace lookback {

using Functions = std::span<const std::string>;

// Definitions of the exercise's functions, as against calls, imports and declarations.
struct Definitions {
    int count = 0;      // a notebook may define one function several times
    int functions = 0;  // how many different ones
};
Definitions definitions_in(std::string_view text, Language language, Functions functions);

bool mentions_any(std::string_view text, Functions functions);

bool reads_input(std::string_view code, Language language);
bool prints_output(std::string_view code, Language language);

// As against a program that only hands its input to other code.
bool does_arithmetic(std::string_view code, Language language);

// For text that is not a source file, such as what was typed into a course system.
bool may_hold_solution(std::string_view text, Functions functions);

// The words on the lines that import or include something.
std::set<std::string, std::less<>> imported_words(std::string_view code, Language language);

// Without comments, docstrings and IPython's commands, which is where a notebook and the script
// that was exported from it differ.
std::set<std::string> plain_python_lines(std::string_view code);

}  // namespace lookback
