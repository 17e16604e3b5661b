#include <algorithm>
#include <charconv>
#include <cmath>
#include <initializer_list>

#include "checker/answer.hpp"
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

class AnswerReader {
public:
    explicit AnswerReader(std::string_view output)
        : rest_(without_bom(output)), has_point_(output.find('.') != std::string_view::npos) {}

    ReadAnswer read() {
        if (is_utf16(rest_)) {
            return {{}, std::string(utf16_problem)};
        }
        if (!read_list() || !rest_.empty()) {
            return {{}, describe_rest()};
        }
        if (has_decimal_commas()) {
            return {{}, "the numbers have decimal commas; write 0.5, not 0,5"};
        }
        return {std::move(weights_), {}};
    }

private:
    bool read_list() {
        skip_blanks();
        const bool numpy_repr = take({"array("});
        if (take({"Float64Array(", "Float32Array("})) {
            if (!take_decimal(rest_) || !take({") "})) {
                return false;
            }
        }
        const std::size_t kind =
            rest_.empty() ? std::string_view::npos : list_openers.find(rest_[0]);
        bracketed_ = kind != std::string_view::npos;
        rest_.remove_prefix(bracketed_ ? 1 : 0);
        read_numbers();
        if (bracketed_ && !take({list_closers.substr(kind, 1)})) {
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

    void read_numbers() {
        skip_blanks();
        bool after_tight_comma = false;
        for (std::string_view start = rest_; const auto weight = take_weight(); start = rest_) {
            weights_.push_back(*weight);
            const bool padded = start.size() > 1 && start[0] == '0' && is_digit(start[1]);
            comma_before_fraction_ |= after_tight_comma && (padded || *weight > 1);

            skip_blanks();
            const bool comma = take({","});
            after_tight_comma = comma && !rest_.empty() && is_digit(rest_.front());
            skip_blanks();
            tight_comma_ |= after_tight_comma;
            blank_between_ |= !after_tight_comma && !rest_.empty() && is_digit(rest_.front());
        }
    }

    // Leaves the text as it was if no number comes next.
    std::optional<double> take_weight() {
        const std::string_view start = rest_;
        // NumPy 2 prints the items of a list so.
        const bool wrapped = take({"np.float64(", "np.float32("});
        std::optional<double> weight = take_decimal(rest_);
        if (!weight) {
            weight = take_non_finite(rest_);
        }
        if (weight && (!wrapped || take({")"})) && (rest_.empty() || ends_number(rest_.front()))) {
            return weight;
        }
        rest_ = start;
        return std::nullopt;
    }

    // "1,0" is a list of two weights, but "0,5" and "1,0 0,0" are not lists.
    bool has_decimal_commas() const {
        return !has_point_ && tight_comma_ &&
               (blank_between_ || (comma_before_fraction_ && !bracketed_));
    }

    std::string describe_rest() const {
        if (rest_.empty()) {
            return "the list is not closed";
        }
        if (rest_.starts_with("...")) {
            return "the printed list is cut short by \"...\" after " +
                   std::to_string(weights_.size()) + " numbers; print the numbers one by one";
        }
        const std::string_view word(rest_.begin(),
                                    std::find_if(rest_.begin(), rest_.end(), is_blank));
        const std::string place = weights_.empty()
                                      ? "before the first number"
                                      : "after number " + std::to_string(weights_.size());
        return "stray text " + quoted_word(word) + " " + place +
               "; print only the weights, as decimal numbers or one flat list";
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
    Weights weights_;
    bool has_point_;
    bool bracketed_ = false;
    bool tight_comma_ = false;            // as in "1,0"
    bool comma_before_fraction_ = false;  // as in "0,5" and "1,00", where no weight follows
    bool blank_between_ = false;
};

}  // namespace

ReadAnswer read_answer(std::string_view output) {
    return AnswerReader(output).read();
}

}  // namespace lookback
