#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solution/numbers.hpp"

// Small questions about text.
namespace lookback {

using Words = std::initializer_list<std::string_view>;

inline bool is_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

inline bool is_one_of(std::string_view text, Words words) {
    return std::ranges::find(words, text) != words.end();
}

inline bool contains_any(std::string_view text, Words words) {
    return std::ranges::any_of(words, [&](auto word) { return text.find(word) != text.npos; });
}

inline bool starts_with_any(std::string_view text, Words words) {
    return std::ranges::any_of(words, [&](auto word) { return text.starts_with(word); });
}

inline bool ends_with_any(std::string_view text, Words words) {
    return std::ranges::any_of(words, [&](auto word) { return text.ends_with(word); });
}

// The pieces between separators, without the empty ones.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators);

// Whether this part of `text` has no letter, digit or underscore on either side.
bool is_whole_word(std::string_view text, std::size_t start, std::size_t length);

// Whether `word` occurs in `text` as a whole word.
bool has_word(std::string_view text, std::string_view word);

// For comparing: trimmed, in one letter case and one Unicode form, without invisible characters.
std::string folded(std::string_view text);

// "a, b and c", or "a, b and 7 more" past `most`.
std::string listed(std::span<const std::string> items, std::size_t most = 10);

// Adds "HEADING:" and an indented line for each item to `lines`, unless there are no items.
void append_list(std::vector<std::string>& lines, std::string_view heading,
                 std::span<const std::string> items);

// Printable, and on one line.
std::string one_line(std::string_view text);

}  // namespace lookback
