// Where a piece of source code ends. Each function is given code that starts with such a piece, and
// gives its length. A piece that is never closed runs to the end of the code.
#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>

namespace lookback {

// Most languages allow letters outside ASCII in a name.
inline bool is_name_byte(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

// Of a name or a number. It is 0 if the code starts with neither.
inline std::size_t name_length(std::string_view code) {
    return std::ranges::find_if_not(code, is_name_byte) - code.begin();
}

// Up to and with the first `closing` after `skip` bytes, as for a block comment or a raw string.
inline std::size_t length_through(std::string_view code, std::string_view closing,
                                  std::size_t skip) {
    const std::size_t at = code.find(closing, skip);
    return at == code.npos ? code.size() : at + closing.size();
}

// Up to and with the first of `ends` that no backslash escapes, as for a string.
inline std::size_t escaped_length(std::string_view code, std::initializer_list<char> ends) {
    std::size_t at = 1;
    while (at < code.size() && std::ranges::find(ends, code[at]) == ends.end()) {
        at += code[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, code.size());
}

}  // namespace lookback
