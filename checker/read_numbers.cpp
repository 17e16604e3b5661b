#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <numeric>

#include "checker/check.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

constexpr std::string_view list_openers = "[({";
constexpr std::string_view list_closers = "])}";

bool ends_number(char letter) {
    return is_blank(letter) || letter == ',' || list_closers.find(letter) != std::string_view::npos;
}

// "nan", "inf" or "infinity", in any letter case.
std::optional<double> take_non_finite(std::string_view& text) {
    const char* const first = text.data() + (text.starts_with('+') ? 1 : 0);
    double value = 0;
    const char* const end = std::from_chars(first, text.data() + text.size(), value).ptr;
    if (std::isfinite(value)) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return value;
}

class NumberReader {
public:
    NumberReader(std::string_view output, const Extents& wanted)
        : rest_(without_bom(output)),
          wanted_(wanted),
          has_point_(output.find('.') != std::string_view::npos) {}

    ReadNumbers read() {
        if (is_utf16(rest_)) {
            return {{}, std::string(utf16_problem)};
        }
        // A matrix may be printed as one list for each row.
        bool whole = read_list(0);
        while (whole && wanted_.size() > 1 && starts_list()) {
            whole = read_list(0);
        }
        if (!whole || !rest_.empty()) {
            return {{}, describe_rest()};
        }
        if (has_decimal_commas()) {
            return {{}, "the numbers have decimal commas; write 0.5, not 0,5"};
        }
        return {std::move(numbers_), {}};
    }

private:
    bool starts_list() const {
        return !rest_.empty() && (list_openers.find(rest_[0]) != std::string_view::npos ||
                                  rest_.starts_with("array(") || rest_.starts_with("Float"));
    }

    bool read_list(std::size_t depth) {
        skip_blanks();
        const bool numpy_repr = take({"array("});
        if (take({"Float64Array(", "Float32Array("})) {
            if (!take_decimal(rest_) || !take({") "})) {
                return false;
            }
        }
        const std::size_t kind =
            rest_.empty() ? std::string_view::npos : list_openers.find(rest_[0]);
        const bool bracketed = kind != std::string_view::npos;
        if (depth > 0 && !bracketed) {
            return false;
        }
        bracketed_ |= bracketed;
        rest_.remove_prefix(bracketed ? 1 : 0);
        read_items();
        while (bracketed && depth + 1 < wanted_.size() && starts_list()) {
            if (!read_list(depth + 1)) {
                return false;
            }
            take({","});
            skip_blanks();
        }
        if (bracketed && !take({list_closers.substr(kind, 1)})) {
            return false;
        }
        if (numpy_repr) {
            take({","});
            skip_blanks();
            if (!take({")", "dtype=float32)"})) {
                return false;
            }
        }
        skip_blanks();
        return true;
    }

    void read_items() {
        skip_blanks();
        bool after_tight_comma = false;
        for (std::string_view start = rest_; const auto number = take_number(); start = rest_) {
            numbers_.push_back(*number);
            const bool padded = start.size() > 1 && start[0] == '0' && is_digit(start[1]);
            comma_before_fraction_ |= after_tight_comma && (padded || *number > 1);

            skip_blanks();
            const bool comma = take({","});
            after_tight_comma = comma && !rest_.empty() && is_digit(rest_.front());
            skip_blanks();
            tight_comma_ |= after_tight_comma;
            blank_between_ |= !after_tight_comma && !rest_.empty() && is_digit(rest_.front());
        }
    }

    // Leaves the text as it was if no number comes next.
    std::optional<double> take_number() {
        const std::string_view start = rest_;
        // NumPy 2 prints the items of a list so.
        const bool wrapped = take({"np.float64(", "np.float32("});
        std::optional<double> number = take_decimal(rest_);
        if (!number) {
            number = take_non_finite(rest_);
        }
        if (number && (!wrapped || take({")"})) && (rest_.empty() || ends_number(rest_.front()))) {
            return number;
        }
        rest_ = start;
        return std::nullopt;
    }

    // "0,5" and "1,0 0,0" are taken for decimal commas, unless reading them as lists gives the
    // right count of numbers.
    bool has_decimal_commas() const {
        const std::size_t count =
            std::accumulate(wanted_.begin(), wanted_.end(), std::size_t{1}, std::multiplies());
        return numbers_.size() != count && !has_point_ && tight_comma_ &&
               (blank_between_ || (comma_before_fraction_ && !bracketed_));
    }

    std::string describe_rest() const {
        if (rest_.empty()) {
            return "the list is not closed";
        }
        if (rest_.starts_with("...")) {
            return "the printed list is cut short by \"...\" after " +
                   std::to_string(numbers_.size()) + " numbers; print the numbers one by one";
        }
        const std::string_view word(rest_.begin(),
                                    std::find_if(rest_.begin(), rest_.end(), is_blank));
        const std::string place = numbers_.empty()
                                      ? "before the first number"
                                      : "after number " + std::to_string(numbers_.size());
        return "stray text " + quoted_word(word) + " " + place +
               "; print only the result, as decimal numbers or " +
               (wanted_.size() > 1 ? "nested lists" : "one flat list");
    }

    bool take(std::initializer_list<std::string_view> choices) {
        for (const std::string_view choice : choices) {
            if (rest_.starts_with(choice)) {
                rest_.remove_prefix(choice.size());
                return true;
            }
        }
        return false;
    }

    void skip_blanks() {
        while (!rest_.empty() && is_blank(rest_.front())) {
            rest_.remove_prefix(1);
        }
    }

    std::string_view rest_;
    const Extents& wanted_;
    Numbers numbers_;
    bool has_point_;
    bool bracketed_ = false;
    bool tight_comma_ = false;            // as in "1,0"
    bool comma_before_fraction_ = false;  // as in "0,5" and "1,00"
    bool blank_between_ = false;
};

}  // namespace

ReadNumbers read_numbers(std::string_view output, const Extents& wanted) {
    return NumberReader(output, wanted).read();
}

}  // namespace lookback
