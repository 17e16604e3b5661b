#pragma once

#include <string>

#include "judge/support/text.hpp"

namespace lookback {

// `text` as one word of a command that the user can paste into a shell.
inline std::string shell_word(const std::string& text) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./=";
    const bool is_plain = !text.empty() && text.find_first_not_of(plain) == std::string::npos;
    return is_plain ? text : "'" + replaced(printable(text), "'", "'\\''") + "'";
}

}  // namespace lookback
