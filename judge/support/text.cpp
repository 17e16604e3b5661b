#include "judge/support/text.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace lookback {
namespace {

bool steers_terminal(utf8proc_int32_t code) {
    const bool control = utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return (control && code != '\n' && code != '\t') || reorders;
}

}  // namespace

std::string printable(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        utf8proc_int32_t code = 0;
        const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                           std::ssize(bytes), &code);
        const std::size_t length = read > 0 ? static_cast<std::size_t>(read) : 1;
        if (code != '\r') {
            text += read < 0 || steers_terminal(code) ? "\uFFFD" : bytes.substr(0, length);
        }
        bytes.remove_prefix(length);
    }
    return text;
}

std::string abridged(std::string_view text, std::size_t most) {
    if (text.size() <= most) {
        return std::string(text);
    }
    return std::string(text.substr(0, most / 2)) + "\n[…]\n" +
           std::string(text.substr(text.size() - most / 2));
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
    std::string result;
    for (std::size_t at; (at = text.find(part)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string ascii_lowercase(std::string text) {
    std::ranges::transform(text, text.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

}  // namespace lookback
