#include "solution/input_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "solution/numbers.hpp"

namespace lookback {
namespace {

bool allows_size(const Size& size, double length) {
    return length >= static_cast<double>(size.least) && length <= static_cast<double>(size.most) &&
           length == std::floor(length);
}

std::string size_rule(const Size& size, const std::string& found) {
    return (size.title.empty() ? "the size " + size.name : size.title + ", " + size.name + ",") +
           " must be a whole number from " + std::to_string(size.least) + " to " +
           std::to_string(size.most) + ", not " + found;
}

bool allows_entry(NumberType type, Range range, double entry) {
    return range.holds(entry) && (type == NumberType::real || entry == std::floor(entry));
}

std::size_t row_length(const Extents& extents) {
    return extents.empty() ? 1 : extents.back();
}

// Names the row or the entry at `place`, in the exercise's own words if it has any.
std::string row_name(const Argument& argument, const Extents& extents, std::size_t place) {
    if (argument.row_noun.empty()) {
        return argument.name;
    }
    return extents.size() > 1
               ? argument.row_noun + ' ' + std::to_string(place / row_length(extents) + 1)
               : "the " + argument.row_noun;
}

std::string entry_name(const Argument& argument, const Extents& extents, std::size_t place) {
    return argument.row_noun.empty() ? argument.name + subscripts(extents, place)
                                     : "entry " + std::to_string(place % row_length(extents) + 1) +
                                           " of " + row_name(argument, extents, place);
}

std::string entry_rule(const Argument& argument, const Input& input, std::size_t place,
                       const std::string& found) {
    const Range range = range_of(argument, input);
    return entry_name(argument, input.extents(argument.axes), place) + " must be a " +
           (argument.type == NumberType::real ? "decimal" : "whole") + " number from " +
           format_number(range.low) + " to " + format_number(range.high) + ", not " + found;
}

bool is_plainly_spelled(std::string_view number) {
    const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
    const bool leading_zero = digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]);
    return is_digit(digits.front()) && is_digit(digits.back()) && !leading_zero &&
           number.size() <= longest_number;
}

class InputReader {
public:
    InputReader(std::string_view text, Spacing spacing)
        : strict_(spacing == Spacing::strict),
          text_(strict_ ? text : without_bom(text)),
          rest_(text_),
          word_start_(text_.data()) {}

    Input read(const Signature& signature) {
        if (is_utf16(text_)) {
            refuse(std::string(utf16_problem));
        }
        Input input;
        for (const Size& size : signature.sizes) {
            input.sizes.push_back(read_size(size, &size == &signature.sizes.back() ? '\n' : ' '));
        }
        for (const Argument& argument : signature.arguments) {
            input.arguments.push_back(read_argument(argument, input));
        }
        start_word();
        if (!rest_.empty()) {
            const Argument& last = signature.arguments.back();
            refuse("the input must end after " +
                   row_name(last, input.extents(last.axes), input.count(last.axes) - 1) +
                   ", but goes on with " + found());
        }
        return input;
    }

private:
    std::size_t read_size(const Size& size, char separator) {
        const double length = read_number();
        if (!allows_size(size, length) ||
            (strict_ && !std::all_of(word_start_, rest_.data(), is_digit))) {
            refuse(size_rule(size, found()));
        }
        end_word(separator);
        return static_cast<std::size_t>(length);
    }

    Numbers read_argument(const Argument& argument, const Input& input) {
        const Range range = range_of(argument, input);
        const std::size_t width = row_length(input.extents(argument.axes));
        Numbers entries(input.count(argument.axes));
        for (std::size_t place = 0, row_end = width; place < entries.size(); ++place) {
            entries[place] = read_number();
            if (!allows_entry(argument.type, range, entries[place])) {
                refuse(entry_rule(argument, input, place, found()));
            }
            const bool ends_row = place + 1 == row_end;
            end_word(ends_row ? '\n' : ' ');
            row_end += ends_row ? width : 0;
        }
        return entries;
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

// Programs read these with %d or int(), which 1e+06 would break.
void append_whole_row(std::string& text, std::span<const double> row) {
    for (const double& number : row) {
        text += std::to_string(static_cast<long long>(number));
        text += &number == &row.back() ? '\n' : ' ';
    }
}

void append_rows(std::string& text, std::span<const double> numbers, std::size_t width,
                 NumberType type) {
    for (std::size_t done = 0; done < numbers.size(); done += width) {
        const std::size_t before = text.size();
        (type == NumberType::real ? append_row : append_whole_row)(text,
                                                                   numbers.subspan(done, width));
        if (done == 0) {
            // The other rows are usually spelled much as the first is.
            text.reserve(before + (text.size() - before) * (numbers.size() / width) * 9 / 8);
        }
    }
}

}  // namespace

IllegalCase::IllegalCase(std::string rule, std::size_t line, std::size_t column)
    : std::runtime_error("line " + std::to_string(line) + ", column " + std::to_string(column) +
                         ": " + rule),
      rule(std::move(rule)),
      line(line),
      column(column) {}

Input parse_input(const Signature& signature, std::string_view text, Spacing spacing) {
    return InputReader(text, spacing).read(signature);
}

std::optional<std::string> broken_rule(const Signature& signature, const Input& input) {
    for (std::size_t index = 0; index < signature.sizes.size(); ++index) {
        if (!allows_size(signature.sizes[index], static_cast<double>(input.sizes[index]))) {
            return size_rule(signature.sizes[index], std::to_string(input.sizes[index]));
        }
    }
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        const Numbers& entries = input.arguments[index];
        const Range range = range_of(argument, input);
        const auto illegal = std::find_if(entries.begin(), entries.end(), [&](double entry) {
            return !allows_entry(argument.type, range, entry);
        });
        if (illegal != entries.end()) {
            return entry_rule(argument, input, illegal - entries.begin(), format_number(*illegal));
        }
    }
    return std::nullopt;
}

std::string format_input(const Signature& signature, const Input& input) {
    std::string text;
    append_whole_row(text, Numbers(input.sizes.begin(), input.sizes.end()));
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        append_rows(text, input.arguments[index], row_length(input.extents(argument.axes)),
                    argument.type);
    }
    return text;
}

std::string format_result(const Extents& extents, std::span<const double> numbers) {
    std::string text;
    append_rows(text, numbers, row_length(extents), NumberType::real);
    return text.empty() ? "\n" : text;
}

}  // namespace lookback
