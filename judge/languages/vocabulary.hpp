// How a language spells a few things, for telling which of a student's files is the solution.
// No verdict depends on it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

namespace lookback {

// Each entry is a run of tokens, between which the code may have any space: "cin >>".
struct Vocabulary {
    using Phrases = std::vector<std::string_view>;
    // As in C, or as in Python with its docstrings.
    enum class Comments { slashes, hashes };

    Phrases input;       // reads standard input
    Phrases output;      // prints
    Phrases arithmetic;  // computes, and does not only pass its input on
    Phrases imports;     // on a line that names another file

    // How a function is defined.
    Phrases before_name;       // the last word before its name: "def"
    Phrases after_parameters;  // what shows a definition where there is no such word: "{"
    Phrases return_type;       // between the parameters and a return type that follows them
    Phrases function_value;    // starts a function that is assigned to a name: "lambda"
    Phrases declaration;       // starts a line that only declares, whatever else it holds

    Comments comments = Comments::slashes;
};

const Vocabulary& vocabulary_of(Language language);

// With spaces in place of its comments, and of Python's docstrings.
std::string without_comments(std::string_view code, Language language);

// Whether the code has one of the phrases, and not merely as part of a longer name.
bool has_phrase(std::string_view code, const Vocabulary::Phrases& phrases);
bool starts_with_phrase(std::string_view code, const Vocabulary::Phrases& phrases);

}  // namespace lookback
