#include "judge/classroom/code_signs.hpp"

#include <algorithm>
#include <cctype>

#include "judge/languages/literals.hpp"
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
    if (starts_with_any(before, {"#", "//", "/*", "* ", "declare ", "export declare "})) {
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

std::multiset<std::string> definitions_in(std::string_view code, Language language,
                                          Functions functions) {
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

bool reads_input(std::string_view code) {
    return contains_any(code, {"stdin", "input()", "open(0", "readFileSync(0", "cin >>", "cin>>",
                               "cin &gt;", "std::cin", "scanf", "System.in"});
}

bool prints_output(std::string_view code) {
    return contains_any(code, {"print", "stdout", "console.log", "cout"});
}

bool does_arithmetic(std::string_view code) {
    return contains_any(code,
                        {"exp(", "sqrt(", "pow(", "sum(", "+=", "math.", "Math.", "np.", "torch."});
}

bool may_hold_solution(std::string_view text, Functions functions) {
    return mentions_any(text, functions) || reads_input(text) ||
           (does_arithmetic(text) && contains(text, "return"));
}

std::set<std::string_view> imported_words(std::string_view code) {
    std::set<std::string_view> words;
    for (const std::string_view line : pieces(code, "\r\n")) {
        if (starts_with_any(trimmed(line),
                            {"import ", "from ", "#include", "} from ", "mod ", "pub mod "}) ||
            contains_any(line, {"require("})) {
            const auto found = pieces(line, " \t\"'<>(){},;./");
            words.insert(found.begin(), found.end());
        }
    }
    return words;
}

std::set<std::string_view> plain_python_lines(std::string_view code) {
    constexpr std::string_view quotes = R"(""")";
    std::set<std::string_view> lines;
    bool in_docstring = false;
    for (const std::string_view line : pieces(code, "\r\n")) {
        const std::string_view text = trimmed(line);
        const std::size_t first = text.find(quotes);
        const bool ipython = starts_with_any(text, {"%", "!"}) ||
                             contains_any(text, {"get_ipython()", "= !", "= %"});
        if (!in_docstring && first == text.npos && !text.empty() && !text.starts_with('#') &&
            !ipython) {
            lines.insert(line.substr(0, line.find_last_not_of(" \t") + 1));
        }
        for (std::size_t at = first; at != text.npos; at = text.find(quotes, at + quotes.size())) {
            in_docstring = !in_docstring;
        }
    }
    return lines;
}

}  // namespace lookback
