#include "solution/numbers.hpp"

#include <array>
#include <charconv>
#include <clocale>
#include <cstdio>
#include <cstdlib>

namespace lookback {

std::optional<double> take_decimal(std::string_view& text) {
    // from_chars takes "nan" and "inf" but no plus sign, so the start is checked here.
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    if (text.size() == sign || !(is_digit(text[sign]) || text[sign] == '.')) {
        return std::nullopt;
    }
    const char* const first = text.data() + (text.front() == '+' ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(first, text.data() + text.size(), value);
    if (error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        // from_chars does not say at which end of the range.
        static const auto c_locale = ::newlocale(LC_ALL_MASK, "C", nullptr);
        value = ::strtod_l(std::string(first, end).c_str(), nullptr, c_locale);
    }
    text.remove_prefix(end - text.data());
    return value;
}

std::string format_number(double value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string quoted_word(std::string_view word) {
    constexpr std::size_t most = 40;
    std::string text = "\"";
    for (const char letter : word.substr(0, most)) {
        if (letter >= ' ' && letter <= '~') {
            text += letter;
        } else {
            std::array<char, 5> escape{};
            std::snprintf(escape.data(), escape.size(), "\\x%02x",
                          static_cast<unsigned char>(letter));
            text += escape.data();
        }
    }
    return text + (word.size() > most ? "...\"" : "\"");
}

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

bool is_utf16(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

}  // namespace lookback
