#include "judge/classroom/choosing/code_signs.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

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

// `after` follows a name and starts with = or :, as in `f = lambda`, `f: function`, `auto f = [](`
// and `const f: Kernel = (q, k): number[] =>`.
bool is_given_a_function(std::string_view after, const Vocabulary& words) {
    const auto is_function = [&](std::string_view value) {
        const std::string_view rest = past_parameters(value);
        return starts_with_phrase(value, words.function_value) ||
               starts_with_phrase(rest, words.after_parameters) ||
               starts_with_phrase(rest, words.return_type);
    };
    const std::string_view value = trimmed(after.substr(1));
    const std::size_t equals = value.find("= ");
    const bool has_type = after.starts_with(':') && equals < value.find_first_of("\n;");
    return is_function(value) || (has_type && is_function(trimmed(value.substr(equals + 1))));
}

// `before` and `after` are the code on either side of a function's name.
bool is_definition(std::string_view before, std::string_view after, const Vocabulary& words) {
    before = trimmed(before.substr(before.rfind('\n') + 1));
    after = trimmed(after);
    if (starts_with_phrase(before, words.declaration)) {
        return false;
    }
    const std::string_view last_word(
        std::find_if_not(before.rbegin(), before.rend(), is_name_letter).base(), before.end());
    if (std::ranges::count(words.before_name, last_word) > 0) {
        return true;
    }
    if (starts_with_any(after, {"=", ":"})) {
        return is_given_a_function(after, words);
    }
    // Further along a line, a colon after the parameters is more likely part of `a ? f(x) : b`.
    const std::string_view rest = past_parameters(after);
    return starts_with_phrase(rest, words.after_parameters) ||
           (before.empty() && starts_with_phrase(rest, words.return_type));
}

std::string plain_name(std::string_view name) {
    return ascii_lowercase(replaced(name, "_", ""));
}

// The words of `text` that name one of the functions.
std::vector<std::string_view> mentions_in(std::string_view text, Functions functions) {
    std::set<std::string> names;
    std::ranges::transform(functions, std::inserter(names, names.end()), plain_name);
    std::vector<std::string_view> found;
    while (!text.empty()) {
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_name_letter));
        if (!word.empty() && names.contains(plain_name(word))) {
            found.push_back(word);
        }
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return found;
}

}  // namespace

Definitions definitions_in(std::string_view text, Language language, Functions functions) {
    const std::string plain = without_comments(text, language);
    const std::string_view code = plain;
    std::set<std::string> defined;
    int count = 0;
    for (const std::string_view name : mentions_in(code, functions)) {
        const auto at = static_cast<std::size_t>(name.data() - code.data());
        const std::size_t start = at - std::min(at, reach);
        if (is_definition(code.substr(start, at - start), code.substr(at + name.size(), reach),
                          vocabulary_of(language))) {
            defined.insert(plain_name(name));
            ++count;
        }
    }
    return {count, static_cast<int>(defined.size())};
}

bool mentions_any(std::string_view text, Functions functions) {
    return !mentions_in(text, functions).empty();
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
