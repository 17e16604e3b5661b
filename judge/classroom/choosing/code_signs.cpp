#include "judge/classroom/choosing/code_signs.hpp"

#include <algorithm>
#include <cctype>

#include "judge/languages/literals.hpp"
#include "judge/languages/vocabulary.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// How far from the function's name to look, which keeps a search linear in the file's size.
constexpr std::size_t reach = 400;

bool is_name_letter(char letter) {
    return letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

// What follows the parameter list that `after` starts with. Empty if it starts with none.
std::string_view past_parameters(std::string_view after) {
    int depth = 0;
    for (std::size_t at = 0; after.starts_with('(') && at < after.size(); ++at) {
        depth += static_cast<int>(after[at] == '(') - static_cast<int>(after[at] == ')');
        if (depth == 0) {
            return trimmed(after.substr(at + 1));
        }
    }
    return {};
}

// As in `f = lambda`, `f: function`, `auto f = [](` and `const f: Kernel = (q, k): number[] =>`.
bool is_given_a_function(std::string_view after) {
    std::string_view value = trimmed(after.substr(1));
    const std::size_t equals = value.find("= ");
    if (after.starts_with(':') && !value.starts_with("function") &&
        equals < value.find_first_of("\n;")) {
        value = trimmed(value.substr(equals + 1));
    }
    return starts_with_any(value, {"lambda", "function", "async", "[]", "[&]"}) ||
           starts_with_any(past_parameters(value), {"=>", ":"});
}

bool is_definition(std::string_view before, std::string_view after, Language language) {
    before = trimmed(before.substr(before.rfind('\n') + 1));
    after = trimmed(after);
    if (starts_with_any(before, {"#", "declare ", "export declare "})) {
        return false;
    }
    if (ends_with_any(before, {"def", "function", "fn"})) {
        return starts_with_any(after, {"(", "<", "["});
    }
    if (language == Language::python && before == "class") {
        return true;
    }
    if (starts_with_any(after, {"=", ":"})) {
        return is_given_a_function(after);
    }
    const std::string_view rest = past_parameters(after);
    const bool typed_method =
        rest.starts_with(':') && (before.empty() || ends_with_any(before, {"public", "static"}));
    return language != Language::python &&
           (typed_method || starts_with_any(rest, {"{", "const {", "const{", "const\n",
                                                   "const noexcept", "noexcept", "throws", "->"}));
}

std::string plain_name(std::string_view name) {
    return ascii_lowercase(replaced(name, "_", ""));
}

std::multiset<std::string> definitions_in(std::string_view text, Language language,
                                          Functions functions) {
    const std::string plain = without_comments(text, language);
    const std::string_view code = plain;
    std::set<std::string> names;
    std::ranges::transform(functions, std::inserter(names, names.end()), plain_name);
    std::multiset<std::string> found;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view rest = code.substr(at);
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_name_letter));
        const std::size_t start = at - std::min(at, reach);
        if (!word.empty() && names.contains(plain_name(word)) &&
            is_definition(code.substr(start, at - start), rest.substr(word.size(), reach),
                          language)) {
            found.insert(plain_name(word));
        }
        at += word.size() + 1;
    }
    return found;
}

}  // namespace

int count_definitions(std::string_view code, Language language, Functions functions) {
    return static_cast<int>(definitions_in(code, language, functions).size());
}

int count_defined(std::string_view code, Language language, Functions functions) {
    const auto all = definitions_in(code, language, functions);
    return static_cast<int>(std::set(all.begin(), all.end()).size());
}

bool mentions_any(std::string_view text, Functions functions) {
    return std::ranges::any_of(functions,
                               [&](const auto& name) { return mentions_name(text, name); });
}

bool reads_input(std::string_view code, Language language) {
    return has_phrase(without_comments(code, language), vocabulary_of(language).input);
}

bool prints_output(std::string_view code, Language language) {
    return has_phrase(without_comments(code, language), vocabulary_of(language).output);
}

bool does_arithmetic(std::string_view code, Language language) {
    return has_phrase(without_comments(code, language), vocabulary_of(language).arithmetic);
}

bool may_hold_solution(std::string_view text, Functions functions) {
    const bool returns = has_phrase(text, {"return"});
    return mentions_any(text, functions) ||
           std::ranges::any_of(source_languages, [&](Language language) {
               const Vocabulary& words = vocabulary_of(language);
               return has_phrase(text, words.input) ||
                      (returns && has_phrase(text, words.arithmetic));
           });
}

std::set<std::string, std::less<>> imported_words(std::string_view code, Language language) {
    const std::string plain = without_comments(code, language);
    std::set<std::string, std::less<>> words;
    for (const std::string_view line : pieces(plain, "\r\n")) {
        if (has_phrase(line, vocabulary_of(language).imports)) {
            for (const std::string_view word : pieces(line, " \t\"'<>(){},;./")) {
                words.emplace(word);
            }
        }
    }
    return words;
}

std::set<std::string> plain_python_lines(std::string_view code) {
    const std::string plain = without_comments(code, Language::python);
    std::set<std::string> lines;
    for (const std::string_view line : pieces(plain, "\r\n")) {
        const std::string_view text = trimmed(line);
        const bool ipython = starts_with_any(text, {"%", "!"}) ||
                             has_phrase(text, {"get_ipython ( )", "= !", "= %"});
        if (!text.empty() && !ipython) {
            lines.emplace(line.substr(0, line.find_last_not_of(" \t") + 1));
        }
    }
    return lines;
}

}  // namespace lookback
