#include "solution/numbers.hpp"

#include <array>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace lookback {

// Signs come at random, so both functions handle them without a branch for the CPU to guess.

std::optional<double> take_decimal(std::string_view& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const int minus = text.front() == '-' ? 1 : 0;
    const int plus = text.front() == '+' ? 1 : 0;
    const char* const first = text.data() + minus + plus;
    const char* const last = text.data() + text.size();
    // from_chars would also take "nan" and "inf".
    if (first == last || !(is_digit(*first) || *first == '.')) {
        return std::nullopt;
    }
    double size = 0;
    const auto [end, error] = std::from_chars(first, last, size);
    if (error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        // from_chars does not say at which end of the range.
        static const auto c_locale = ::newlocale(LC_ALL_MASK, "C", nullptr);
        size = ::strtod_l(std::string(first, end).c_str(), nullptr, c_locale);
    }
    text.remove_prefix(end - text.data());
    return std::copysign(size, -minus);
}

char* write_number(char* place, double value) {
    char* const last = place + longest_number;
    *place = '-';
    place += std::signbit(value) ? 1 : 0;
    const double size = std::abs(value);
    // Most entries are whole thousandths, whose shortest text needs no search.
    const unsigned thousandths = size < 1e4 ? static_cast<unsigned>(std::lrint(size * 1000)) : 0;
    if (thousandths / 1000.0 != size) {
        return std::to_chars(place, last, size).ptr;
    }
    place = std::to_chars(place, last, thousandths / 1000).ptr;
    const unsigned fraction = thousandths % 1000;
    place[0] = '.';
    place[1] = static_cast<char>('0' + fraction / 100);
    place[2] = static_cast<char>('0' + fraction / 10 % 10);
    place[3] = static_cast<char>('0' + fraction % 10);
    return place + (fraction != 0 ? 2 : 0) + (fraction % 100 != 0 ? 1 : 0) +
           (fraction % 10 != 0 ? 1 : 0);
}

std::string format_number(double value) {
    std::array<char, longest_number> digits{};
    return {digits.data(), write_number(digits.data(), value)};
}

std::string number_to_digits(double value, int digits) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value,
                                       std::chars_format::general, digits)
                             .ptr};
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
