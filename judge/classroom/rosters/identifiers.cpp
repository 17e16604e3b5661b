#include "judge/classroom/rosters/identifiers.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::array<std::string_view, 6> identifier_kind_names{"id",    "number", "username",
                                                                "email", "canvas", "participant"};

// Course systems drop apostrophes from file names, so "O'Brien" is one word, "obrien".
std::vector<std::string> words_as_written(std::string_view name) {
    const std::string plain = replaced(replaced(folded(name), "'", ""), "’", "");
    const auto found = pieces(plain, " ,.-_()\"");
    return {found.begin(), found.end()};
}

// Sorted.
std::vector<std::string> words_of_name(std::string_view name) {
    std::vector<std::string> words = words_as_written(name);
    std::ranges::sort(words);
    return words;
}

// "jane", of both "Jane Doe" and "Doe, Jane".
std::string given_name(std::string_view name) {
    const auto words = words_as_written(name.substr(name.find(',') + 1));
    return words.empty() ? "" : words.front();
}

}  // namespace

std::string_view to_string(IdentifierKind kind) {
    return identifier_kind_names.at(static_cast<std::size_t>(kind));
}

std::optional<IdentifierKind> identifier_kind_named(std::string_view name) {
    const auto* found = std::ranges::find(identifier_kind_names, name);
    return found == identifier_kind_names.end()
               ? std::nullopt
               : std::optional(static_cast<IdentifierKind>(found - identifier_kind_names.begin()));
}

std::string_view find_identifier(const Identifiers& identifiers, IdentifierKind kind) {
    const auto found = std::ranges::find(identifiers, kind, &Identifier::kind);
    return found == identifiers.end() ? std::string_view() : found->value;
}

std::string identifier_key(std::string_view value) {
    std::string key = folded(value);
    std::string_view number = key;
    number.remove_suffix(number.ends_with(".0") ? 2 : 0);
    if (!is_digits(number)) {
        return key;
    }
    return std::string(number.substr(std::min(number.find_first_not_of('0'), number.size() - 1)));
}

std::string name_key(std::string_view name) {
    return fmt::to_string(fmt::join(words_of_name(name), " "));
}

bool share_a_word(std::string_view one, std::string_view other) {
    const auto words = words_of_name(one);
    return std::ranges::any_of(words_of_name(other), [&](const std::string& word) {
        return std::ranges::binary_search(words, word);
    });
}

bool is_variant_of_name(std::string_view one, std::string_view other) {
    const auto words = words_of_name(one);
    const auto other_words = words_of_name(other);
    constexpr std::size_t telling_bytes = 2;
    return share_a_word(one, other) &&
           (std::ranges::includes(words, other_words) ||
            std::ranges::includes(other_words, words) ||
            given_name(one).substr(0, telling_bytes) == given_name(other).substr(0, telling_bytes));
}

std::string name_and_id(std::string_view name, const std::optional<std::string>& id) {
    return one_line(id && id != name ? fmt::format("{} ({})", name, *id) : std::string(name));
}

}  // namespace lookback
