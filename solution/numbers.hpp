#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The words of inputs and answers. The Kattis export ships this file: standard library only.
namespace lookback {

inline bool is_blank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}
inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Removes from the front of `text` a decimal number, with an optional sign and exponent.
// One too small for a double is zero, and one too large is infinite. The locale plays no part.
std::optional<double> take_decimal(std::string_view& text);

// The shortest text that reads back as `value`.
std::string format_number(double value);

// With at most so many significant digits.
std::string number_to_digits(double value, int digits);

inline constexpr std::size_t longest_number = 24;  // -2.2250738585072014e-308

// The same, at a place with room for the longest number. Gives its end.
char* write_number(char* place, double value);

// The start of a word from a user's file, in quotes, with every unusual byte escaped.
std::string quoted_word(std::string_view word);

// Drops a UTF-8 byte order mark.
std::string_view without_bom(std::string_view text);

inline constexpr std::string_view utf16_problem = "the text is UTF-16; save it as UTF-8";
bool is_utf16(std::string_view text);

}  // namespace lookback
