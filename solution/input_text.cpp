#include "solution/input_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "solution/numbers.hpp"
#include "solution/size_formula.hpp"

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

std::string formula_rule(const Size& size, std::optional<std::int64_t> value) {
    const std::string name = (size.has_own_name() ? size.name + " = " : "") + size.formula;
    if (!value) {
        return name + " must not divide by zero, nor be huge";
    }
    const bool is_low = *value < static_cast<std::int64_t>(size.least);
    return name + (is_low ? " must be at least " : " must be at most ") +
           std::to_string(is_low ? size.least : size.most) + ", not " + std::to_string(*value);
}

bool allows_entry(const Argument& argument, Range range, double entry) {
    return range.holds(entry) ? argument.type == NumberType::real || entry == std::floor(entry)
                              : std::find(argument.also.begin(), argument.also.end(), entry) !=
                                    argument.also.end();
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

std::string allowed_entries(const Argument& argument, Range range) {
    if (argument.type == NumberType::boolean) {
        return "0 for false or 1 for true";
    }
    std::string text;
    for (const std::string& choice : argument.choices) {
        text += (text.empty() ? "one of " : ", ") + choice;
    }
    if (text.empty()) {
        text = std::string("a ") + (argument.type == NumberType::real ? "decimal" : "whole") +
               " number from " + format_number(range.low) + " to " + format_number(range.high);
    }
    for (const double value : argument.also) {
        text += ", or " + format_number(value);
    }
    return text;
}

std::string entry_rule(const Argument& argument, const Input& input, std::size_t place,
                       const std::string& found) {
    return entry_name(argument, input.extents(argument.axes), place) + " must be " +
           allowed_entries(argument, range_of(argument, input)) + ", not " + found;
}

// A word that is no decimal number, in the spellings that the usual languages print. NaN, which no
// rule allows, if it stands for nothing.
double entry_spelled(const Argument& argument, std::string_view word) {
    if (argument.type == NumberType::choice) {
        const auto found = std::find(argument.choices.begin(), argument.choices.end(), word);
        return static_cast<double>(found - argument.choices.begin());
    }
    if (argument.type == NumberType::boolean) {
        return word == "true" || word == "True" ? 1 : word == "false" || word == "False" ? 0 : NAN;
    }
    const double sign = word.starts_with('-') ? -1 : 1;
    word.remove_prefix(sign < 0 ? 1 : 0);
    return word == "inf" || word == "Infinity" ? sign * HUGE_VAL : NAN;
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
        Input input{read_sizes(signature)};
        const Argument* last = nullptr;
        for (const Argument& argument : signature.arguments) {
            input.arguments.push_back(argument.size ? Numbers{range_of(argument, input).low}
                                                    : read_argument(argument, input));
            last = argument.size ? last : &argument;
        }
        start_word();
        if (!rest_.empty()) {
            refuse("the input must end after " +
                   (last == nullptr
                        ? "the sizes"
                        : row_name(*last, input.extents(last->axes), input.count(last->axes) - 1)) +
                   ", but goes on with " + found());
        }
        return input;
    }

private:
    std::vector<std::size_t> read_sizes(const Signature& signature) {
        auto left = std::count_if(signature.sizes.begin(), signature.sizes.end(),
                                  [](const Size& size) { return !size.is_computed(); });
        std::vector<std::size_t> lengths;
        for (const Size& size : signature.sizes) {
            lengths.push_back(size.is_computed() ? 0 : read_size(size, --left == 0 ? '\n' : ' '));
        }
        if (auto rule = broken_size_rule(signature, lengths)) {
            refuse(std::move(*rule));
        }
        return lengths;
    }

    std::size_t read_size(const Size& size, char separator) {
        const double length = read_number();
        if (!allows_size(size, length) ||
            (strict_ && !std::all_of(word_start_, rest_.data(), is_digit))) {
            refuse(size_rule(size, found()));
        }
        check_spelling();
        end_word(separator);
        return static_cast<std::size_t>(length);
    }

    Numbers read_argument(const Argument& argument, const Input& input) {
        const Range range = range_of(argument, input);
        const std::size_t width = row_length(input.extents(argument.axes));
        Numbers entries(input.count(argument.axes));
        for (std::size_t place = 0, row_end = width; place < entries.size(); ++place) {
            const double number = read_number();
            const bool is_word = std::isnan(number) || argument.type == NumberType::choice;
            entries[place] = is_word ? entry_spelled(argument, reread_word()) : number;
            if (!allows_entry(argument, range, entries[place])) {
                refuse(entry_rule(argument, input, place, found()));
            }
            if (!is_word) {
                check_spelling();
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

    std::string_view current_word() const {
        return {word_start_, std::find_if(word_start_, text_.data() + text_.size(), is_blank)};
    }

    std::string_view reread_word() {
        const std::string_view word = current_word();
        rest_ = text_.substr(word_start_ - text_.data() + word.size());
        return word;
    }

    void check_spelling() const {
        if (strict_ && !is_plainly_spelled({word_start_, rest_.data()})) {
            refuse("a number must have no plus sign, bare point or padding, unlike " + found());
        }
    }

    void end_word(char separator) {
        if (!strict_) {
            return;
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
        const std::string_view word = current_word();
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

// Of all the ways to spell infinity, this is the one that every language's own parser reads.
void append_row_with_infinities(std::string& text, std::span<const double> row) {
    for (const double& number : row) {
        text += !std::isinf(number) ? format_number(number) : number < 0 ? "-Infinity" : "Infinity";
        text += &number == &row.back() ? '\n' : ' ';
    }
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
    const bool has_infinity = std::any_of(numbers.begin(), numbers.end(),
                                          [](double number) { return std::isinf(number); });
    const auto append = type != NumberType::real ? append_whole_row
                        : has_infinity           ? append_row_with_infinities
                                                 : append_row;
    for (std::size_t done = 0; done < numbers.size(); done += width) {
        const std::size_t before = text.size();
        append(text, numbers.subspan(done, width));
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

std::optional<std::string> broken_size_rule(const Signature& signature,
                                            std::vector<std::size_t>& lengths) {
    for (std::size_t index = 0; index < signature.sizes.size(); ++index) {
        const Size& size = signature.sizes[index];
        if (!size.is_computed() && !allows_size(size, static_cast<double>(lengths[index]))) {
            return size_rule(size, std::to_string(lengths[index]));
        }
    }
    if (const auto broken = compute_sizes(signature, lengths)) {
        const Size& size = signature.sizes[*broken];
        return formula_rule(size, formula_value(size.formula, signature.sizes, lengths));
    }
    if (entries_at(signature, lengths) > max_input_entries) {
        return "the sizes must make at most " + std::to_string(max_input_entries) + " numbers";
    }
    return std::nullopt;
}

std::optional<std::string> broken_rule(const Signature& signature, const Input& input) {
    std::vector<std::size_t> lengths = input.sizes;
    if (auto rule = broken_size_rule(signature, lengths)) {
        return rule;
    }
    if (lengths != input.sizes) {
        return "each computed size must follow from its formula";
    }
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        const Numbers& entries = input.arguments[index];
        const Range range = range_of(argument, input);
        const auto illegal = std::find_if(entries.begin(), entries.end(), [&](double entry) {
            return !allows_entry(argument, range, entry);
        });
        if (illegal != entries.end()) {
            return entry_rule(argument, input, illegal - entries.begin(), format_number(*illegal));
        }
    }
    return std::nullopt;
}

std::string format_input(const Signature& signature, const Input& input) {
    std::string text;
    Numbers drawn;
    for (std::size_t index = 0; index < signature.sizes.size(); ++index) {
        if (!signature.sizes[index].is_computed()) {
            drawn.push_back(static_cast<double>(input.sizes[index]));
        }
    }
    append_whole_row(text, drawn);
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        const Numbers& entries = input.arguments[index];
        if (argument.type == NumberType::choice) {
            text += argument.choices[static_cast<std::size_t>(entries.front())] + '\n';
        } else if (!argument.size) {
            append_rows(text, entries, row_length(input.extents(argument.axes)), argument.type);
        }
    }
    return text;
}

std::string format_result(const Extents& extents, std::span<const double> numbers) {
    std::string text;
    append_rows(text, numbers, row_length(extents), NumberType::real);
    return text.empty() ? "\n" : text;
}

}  // namespace lookback
