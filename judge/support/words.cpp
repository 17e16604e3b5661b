#include "judge/support/words.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <cctype>
#include <cstdlib>
#include <memory>

#include "judge/support/text.hpp"

namespace lookback {

std::vector<std::string_view> pieces(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> found;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != text.npos;) {
        found.push_back(text.substr(at, text.find_first_of(separators, at) - at));
        at += found.back().size();
    }
    return found;
}

bool is_whole_word(std::string_view text, std::size_t start, std::size_t length) {
    const auto is_letter_at = [&](std::size_t at) {
        return at < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    return !is_letter_at(start - 1) && !is_letter_at(start + length);
}

bool has_word(std::string_view text, std::string_view word) {
    for (auto at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
        if (is_whole_word(text, at, word.size())) {
            return true;
        }
    }
    return false;
}

std::string folded(std::string_view text) {
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> mapped(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(printable(text).c_str())),
        std::free);
    if (!mapped) {
        throw std::bad_alloc();
    }
    return std::string(trimmed(reinterpret_cast<const char*>(mapped.get())));
}

std::string listed(std::span<const std::string> items, std::size_t most) {
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        text += index == 0 ? "" : index + 1 == items.size() ? " and " : ", ";
        text += items[index];
    }
    return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

void append_list(std::vector<std::string>& lines, std::string_view heading,
                 std::span<const std::string> items) {
    if (!items.empty()) {
        lines.push_back(fmt::format("{}:", heading));
    }
    for (const std::string& item : items) {
        lines.push_back("  " + item);
    }
}

std::string one_line(std::string_view text) {
    std::string line = printable(text);
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    return line;
}

}  // namespace lookback
