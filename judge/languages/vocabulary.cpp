#include "judge/languages/vocabulary.hpp"

#include <algorithm>

#include "judge/languages/definition.hpp"
#include "judge/languages/scanning.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

bool is_phrase_at(std::string_view code, std::size_t at, std::span<const std::string_view> tokens) {
    for (const std::string_view token : tokens) {
        at = std::min(code.find_first_not_of(" \t\r\n", at), code.size());
        if (!code.substr(at).starts_with(token) ||
            (is_name_byte(token.front()) && !is_whole_word(code, at, token.size()))) {
            return false;
        }
        at += token.size();
    }
    return true;
}

// Of the comment or docstring that `code` starts with. It is 0 if it starts with neither.
std::size_t comment_length_in(std::string_view code, Vocabulary::Comments style) {
    const bool has_hashes = style == Vocabulary::Comments::hashes;
    if (code.starts_with(has_hashes ? "#" : "//")) {
        return std::min(code.find_first_of("\r\n"), code.size());
    }
    if (has_hashes && starts_with_any(code, {R"(""")", "'''"})) {
        return length_through(code, code.substr(0, 3), 3);
    }
    return !has_hashes && code.starts_with("/*") ? length_through(code, "*/", 2) : 0;
}

}  // namespace

const Vocabulary& vocabulary_of(Language language) {
    return definition_of(language).vocabulary;
}

std::string without_comments(std::string_view code, Language language) {
    std::string plain(code);
    for (std::size_t at = 0; (at = code.find_first_of("#/\"'`", at)) != code.npos;) {
        const std::string_view rest = code.substr(at);
        if (const std::size_t length = comment_length_in(rest, vocabulary_of(language).comments)) {
            for (const std::size_t end = at + length; at < end; ++at) {
                plain[at] = code[at] == '\n' ? '\n' : ' ';
            }
        } else {
            // A string ends with its line, because an apostrophe may be no quote at all, as in
            // Rust's lifetimes.
            at += starts_with_any(rest, {"#", "/"}) ? 1 : escaped_length(rest, {rest[0], '\n'});
        }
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

bool starts_with_phrase(std::string_view code, const Vocabulary::Phrases& phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        return is_phrase_at(code, 0, pieces(phrase, " "));
    });
}

}  // namespace lookback
