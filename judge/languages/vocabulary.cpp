#include "judge/languages/vocabulary.hpp"

#include <algorithm>
#include <cctype>

#include "judge/support/words.hpp"

namespace lookback {
namespace {

bool continues_name(std::string_view code, std::size_t at) {
    return at < code.size() &&
           (code[at] == '_' || std::isalnum(static_cast<unsigned char>(code[at])) != 0);
}

bool is_phrase_at(std::string_view code, std::size_t at, std::span<const std::string_view> tokens) {
    for (const std::string_view token : tokens) {
        at = std::min(code.find_first_not_of(" \t\r\n", at), code.size());
        const bool is_name = continues_name(token, 0);
        if (!code.substr(at).starts_with(token) ||
            (is_name &&
             (continues_name(code, at - 1) || continues_name(code, at + token.size())))) {
            return false;
        }
        at += token.size();
    }
    return true;
}

// Where the comment or string that starts at `at` ends, which is `at` itself if none does.
struct Stretch {
    std::size_t end;
    bool is_comment = false;
};

Stretch stretch_at(std::string_view code, std::size_t at, bool python) {
    const std::string_view rest = code.substr(at);
    const auto past = [&](std::string_view close, std::size_t skip) {
        const std::size_t found = code.find(close, at + skip);
        return found == code.npos ? code.size() : found + close.size();
    };
    if (rest.starts_with(python ? "#" : "//")) {
        return {std::min(code.find_first_of("\r\n", at), code.size()), true};
    }
    if (python ? starts_with_any(rest, {R"(""")", "'''"}) : rest.starts_with("/*")) {
        return {python ? past(rest.substr(0, 3), 3) : past("*/", 2), true};
    }
    if (!starts_with_any(rest, {"\"", "'", "`"})) {
        return {at};
    }
    // An apostrophe may be no quote at all, as in Rust's lifetimes, so a string ends with its line.
    std::size_t end = at + 1;
    while (end < code.size() && code[end] != code[at] && code[end] != '\n') {
        end += code[end] == '\\' ? 2 : 1;
    }
    return {std::min(end + 1, code.size())};
}

}  // namespace

const Vocabulary& vocabulary_of(Language language) {
    static const Vocabulary python{
        {"stdin", "input ( )", "open ( 0", "fileinput"},
        {"print", "stdout"},
        {"exp (", "sqrt (", "pow (", "sum (", "fsum (", "+=", "math .", "np .", "torch ."},
        {"import", "from"}};
    static const Vocabulary node{{"stdin", "readFileSync ( 0"},
                                 {"console . log", "stdout"},
                                 {"exp (", "sqrt (", "+=", "Math ."},
                                 {"import", "from", "require ("}};
    static const Vocabulary native{{"stdin", "cin >>", "cin &gt;", "std :: cin", "scanf", "fscanf"},
                                   {"printf", "fprintf", "stdout", "cout"},
                                   {"exp (", "expf (", "sqrt (", "sqrtf (", "pow (", "+="},
                                   {"# include"}};
    static const Vocabulary java{{"System . in"}, {"System . out"}, {"+=", "Math ."}, {"import"}};
    static const Vocabulary rust{{"stdin"},
                                 {"print !", "println !", "stdout"},
                                 {"exp (", "sqrt (", "sum (", "sum ::", "+="},
                                 {"mod"}};
    static const Vocabulary none;
    switch (language) {
        case Language::python:
            return python;
        case Language::javascript:
        case Language::typescript:
            return node;
        case Language::cpp:
        case Language::c:
            return native;
        case Language::java:
            return java;
        case Language::rust:
            return rust;
        case Language::executable:
            break;
    }
    return none;
}

std::string without_comments(std::string_view code, Language language) {
    std::string plain(code);
    for (std::size_t at = 0; (at = code.find_first_of("#/\"'`", at)) != code.npos;) {
        const auto [end, is_comment] = stretch_at(code, at, language == Language::python);
        for (std::size_t place = at; is_comment && place < end; ++place) {
            plain[place] = code[place] == '\n' ? '\n' : ' ';
        }
        at = std::max(end, at + 1);
    }
    return plain;
}

bool has_phrase(std::string_view code, const Vocabulary::Phrases& phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        const std::vector<std::string_view> tokens = pieces(phrase, " ");
        for (auto at = code.find(tokens.front()); at != code.npos;
             at = code.find(tokens.front(), at + 1)) {
            if (is_phrase_at(code, at, tokens)) {
                return true;
            }
        }
        return false;
    });
}

}  // namespace lookback
