#include "solution/text_format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "solution/limits.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

struct SizeRule {
    const char* name;
    std::size_t most;

    bool allows(double size) const {
        return size >= 1 && size <= static_cast<double>(most) && size == std::floor(size);
    }
    std::string broken_by(const std::string& found) const {
        return std::string(name) + " must be a whole number from 1 to " + std::to_string(most) +
               ", not " + found;
    }
};

constexpr SizeRule key_count_rule{"the number of keys, n,", limits::max_keys};
constexpr SizeRule dimension_rule{"the dimension, d,", limits::max_dimension};

bool is_legal_entry(double entry) {
    return std::abs(entry) <= limits::max_entry;
}

// The query is row 0, and key 1 is row 1.
std::string entry_name(std::size_t row, std::size_t column) {
    return "entry " + std::to_string(column + 1) + " of " +
           (row == 0 ? "the query" : "key " + std::to_string(row));
}

std::string entry_rule(std::size_t row, std::size_t column, const std::string& found) {
    const std::string most = format_number(limits::max_entry);
    return entry_name(row, column) + " must be a decimal number from -" + most + " to " + most +
           ", not " + found;
}

bool is_plainly_spelled(std::string_view number) {
    const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
    const bool leading_zero = digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]);
    return is_digit(digits.front()) && is_digit(digits.back()) && !leading_zero &&
           number.size() <= longest_number;
}

class CaseReader {
public:
    CaseReader(std::string_view text, Spacing spacing)
        : strict_(spacing == Spacing::strict),
          text_(strict_ ? text : without_bom(text)),
          rest_(text_),
          word_start_(text_.data()) {}

    Case read() {
        if (is_utf16(text_)) {
            refuse(std::string(utf16_problem));
        }
        const std::size_t key_count = read_size(key_count_rule, ' ');
        const std::size_t dimension = read_size(dimension_rule, '\n');
        Case input{std::vector<double>(dimension), std::vector<double>(key_count * dimension)};
        read_row(0, input.query);
        for (std::size_t key = 0; key < key_count; ++key) {
            read_row(key + 1, std::span(input.keys).subspan(key * dimension, dimension));
        }
        start_word();
        if (!rest_.empty()) {
            refuse("the input must end after key " + std::to_string(key_count) +
                   ", but goes on with " + found());
        }
        return input;
    }

private:
    std::size_t read_size(const SizeRule& rule, char separator) {
        const double size = read_number();
        if (!rule.allows(size) || (strict_ && !std::all_of(word_start_, rest_.data(), is_digit))) {
            refuse(rule.broken_by(found()));
        }
        end_word(separator);
        return static_cast<std::size_t>(size);
    }

    void read_row(std::size_t row, std::span<double> entries) {
        for (std::size_t column = 0; column < entries.size(); ++column) {
            entries[column] = read_number();
            if (!is_legal_entry(entries[column])) {
                refuse(entry_rule(row, column, found()));
            }
            end_word(column + 1 == entries.size() ? '\n' : ' ');
        }
    }

    void start_word() {
        while (!strict_ && !rest_.empty() && is_blank(rest_.front())) {
            rest_.remove_prefix(1);
        }
        word_start_ = rest_.data();
    }

    // NaN, which no rule allows, if the word is not a number.
    double read_number() {
        start_word();
        const double number = take_decimal(rest_).value_or(NAN);
        return rest_.empty() || is_blank(rest_.front()) ? number : NAN;
    }

    void end_word(char separator) {
        if (!strict_) {
            return;
        }
        if (!is_plainly_spelled({word_start_, rest_.data()})) {
            refuse("a number must have no plus sign, bare point or padding, unlike " + found());
        }
        if (!rest_.starts_with(separator)) {
            word_start_ = rest_.data();
            refuse(separator == ' ' ? "one space must come here" : "a line feed must come here");
        }
        rest_.remove_prefix(1);
    }

    // Describes the word being read.
    std::string found() const {
        const char* const end = text_.data() + text_.size();
        const std::string_view word(word_start_, std::find_if(word_start_, end, is_blank));
        if (word.empty()) {
            return word_start_ == end ? "the end of the input" : "white space";
        }
        const bool comma = word.find(',') != std::string_view::npos;
        return quoted_word(word) +
               (comma ? " (use a point for decimals, and white space between numbers)" : "");
    }

    [[noreturn]] void refuse(std::string rule) const {
        std::size_t line = 1;
        std::size_t column = 1;
        for (std::size_t at = 0; text_.data() + at < word_start_; ++at) {
            const bool ends_line =
                text_[at] == '\n' || (text_[at] == '\r' && !text_.substr(at).starts_with("\r\n"));
            line += ends_line ? 1 : 0;
            column = ends_line ? 1 : column + 1;
        }
        throw IllegalCase(std::move(rule), line, column);
    }

    bool strict_;
    std::string_view text_;
    std::string_view rest_;
    const char* word_start_;
};

void append_row(std::string& text, std::span<const double> row) {
    constexpr std::size_t numbers_at_once = 64;
    std::array<char, numbers_at_once*(longest_number + 1)> words;
    for (std::size_t done = 0; done < row.size(); done += numbers_at_once) {
        char* end = words.data();
        for (const double number :
             row.subspan(done, std::min(numbers_at_once, row.size() - done))) {
            end = write_number(end, number);
            *end++ = ' ';
        }
        text.append(words.data(), end - words.data());
    }
    if (!row.empty()) {
        text.pop_back();
    }
    text += '\n';
}

}  // namespace

IllegalCase::IllegalCase(std::string rule, std::size_t line, std::size_t column)
    : std::runtime_error("line " + std::to_string(line) + ", column " + std::to_string(column) +
                         ": " + rule),
      rule(std::move(rule)),
      line(line),
      column(column) {}

Case parse_case(std::string_view text, Spacing spacing) {
    return CaseReader(text, spacing).read();
}

std::optional<std::string> broken_rule(const Case& input) {
    if (!dimension_rule.allows(static_cast<double>(input.dimension()))) {
        return dimension_rule.broken_by(std::to_string(input.dimension()));
    }
    if (input.keys.size() % input.dimension() != 0) {
        return "every key must be as long as the query";
    }
    if (!key_count_rule.allows(static_cast<double>(input.key_count()))) {
        return key_count_rule.broken_by(std::to_string(input.key_count()));
    }
    for (std::size_t row = 0; row <= input.key_count(); ++row) {
        const std::span<const double> entries = row == 0 ? input.query : input.key(row - 1);
        const auto illegal = std::find_if_not(entries.begin(), entries.end(), is_legal_entry);
        if (illegal != entries.end()) {
            return entry_rule(row, illegal - entries.begin(), format_number(*illegal));
        }
    }
    return std::nullopt;
}

std::string format_case(const Case& input) {
    std::string text =
        std::to_string(input.key_count()) + ' ' + std::to_string(input.dimension()) + '\n';
    append_row(text, input.query);
    // Keys are usually spelled much as the query is.
    text.reserve(text.size() * (input.key_count() + 1) * 9 / 8);
    for (std::size_t key = 0; key < input.key_count(); ++key) {
        append_row(text, input.key(key));
    }
    return text;
}

std::string format_weights(std::span<const double> weights) {
    std::string text;
    append_row(text, weights);
    return text;
}

}  // namespace lookback
