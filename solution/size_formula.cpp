#include "solution/size_formula.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <functional>
#include <stdexcept>
#include <string>

#include "solution/numbers.hpp"

namespace lookback {
namespace {

// This also bounds how deep the reader recurses.
constexpr std::size_t longest_formula = 200;
// Doubles hold every whole number up to this exactly.
constexpr double largest_step = 1e15;

// Reads a formula and works it out in one pass. NaN stands for "no value", and spreads to the end.
class FormulaReader {
public:
    using LengthAt = std::function<double(std::size_t place)>;

    FormulaReader(std::string_view formula, const std::vector<Size>& sizes, LengthAt length_at)
        : rest_(formula), sizes_(sizes), length_at_(std::move(length_at)) {}

    double read() {
        if (rest_.size() > longest_formula) {
            throw std::invalid_argument("it has more than " + std::to_string(longest_formula) +
                                        " characters; give a part of it a size of its own");
        }
        const double value = sum();
        if (!rest_.empty()) {
            refuse("one of + - * // %");
        }
        return value;
    }

private:
    static double bounded(double value) { return std::abs(value) <= largest_step ? value : NAN; }

    // Python's remainder has the sign of the divisor.
    static double remainder_of(double left, double right) {
        const double rest = std::fmod(left, right);
        return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
    }

    double sum() {
        for (double value = product();; value = bounded(value)) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        for (double value = factor();; value = bounded(value)) {
            if (take("**")) {
                throw std::invalid_argument("there are no powers; write n * n for n ** 2");
            }
            if (take("*")) {
                value *= factor();
            } else if (take("//")) {
                const double divisor = factor();
                value = (value - remainder_of(value, divisor)) / divisor;
            } else if (take("%")) {
                value = remainder_of(value, factor());
            } else if (take("/")) {
                throw std::invalid_argument("a size is a whole number, so divide with //");
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take("-")) {
            return -factor();
        }
        if (take("(")) {
            const double value = sum();
            expect(")");
            return value;
        }
        const std::string_view word(rest_.begin(),
                                    std::find_if(rest_.begin(), rest_.end(), ends_word));
        const bool is_number = !word.empty() && is_digit(word.front());
        if (word.empty() || (is_number && (!std::all_of(word.begin(), word.end(), is_digit) ||
                                           (word.size() > 1 && word.front() == '0')))) {
            refuse("a size or a whole number");
        }
        rest_.remove_prefix(word.size());
        if (is_number) {
            std::string_view digits = word;
            return bounded(take_decimal(digits).value_or(NAN));
        }
        return take("(") ? call(word) : size_named(word);
    }

    double call(std::string_view name) {
        if (name != "min" && name != "max") {
            throw std::invalid_argument("the only functions are min and max, not " +
                                        quoted_word(name));
        }
        double best = sum();
        expect(",");
        do {
            const double next = sum();
            best = std::isnan(next) || (name == "min" ? next < best : next > best) ? next : best;
        } while (take(","));
        expect(")");
        return best;
    }

    double size_named(std::string_view name) const {
        const auto found = std::find_if(sizes_.begin(), sizes_.end(),
                                        [&](const Size& size) { return size.name == name; });
        if (found == sizes_.end()) {
            const std::string shown(name);
            throw std::invalid_argument("there is no size called `" + shown + "`; add { name = \"" +
                                        shown + "\", range = [1, 100] } to `sizes`");
        }
        return length_at_(found - sizes_.begin());
    }

    static bool ends_word(char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) == 0 && letter != '_';
    }

    bool take(std::string_view symbol) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const bool found = rest_.starts_with(symbol);
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    void expect(std::string_view symbol) {
        if (!take(symbol)) {
            refuse(quoted_word(symbol));
        }
    }

    [[noreturn]] void refuse(const std::string& wanted) const {
        throw std::invalid_argument(wanted + (rest_.empty()
                                                  ? " is missing at the end"
                                                  : " must come before " + quoted_word(rest_)));
    }

    std::string_view rest_;
    const std::vector<Size>& sizes_;
    LengthAt length_at_;
};

}  // namespace

std::vector<std::size_t> sizes_named_in(std::string_view formula, const std::vector<Size>& sizes) {
    std::vector<std::size_t> places;
    FormulaReader(formula, sizes, [&](std::size_t place) {
        places.push_back(place);
        return 1.0;
    }).read();
    return places;
}

std::optional<std::int64_t> formula_value(std::string_view formula, const std::vector<Size>& sizes,
                                          const std::vector<std::size_t>& lengths) {
    const double value = FormulaReader(formula, sizes, [&](std::size_t place) {
                             return static_cast<double>(lengths[place]);
                         }).read();
    return std::isnan(value) ? std::nullopt : std::optional(static_cast<std::int64_t>(value));
}

std::optional<std::size_t> compute_sizes(const Signature& signature,
                                         std::vector<std::size_t>& lengths) {
    for (std::size_t place = 0; place < lengths.size(); ++place) {
        const Size& size = signature.sizes[place];
        if (!size.is_computed()) {
            continue;
        }
        const auto value = formula_value(size.formula, signature.sizes, lengths);
        if (!value || *value < static_cast<std::int64_t>(size.least) ||
            *value > static_cast<std::int64_t>(size.most)) {
            return place;
        }
        lengths[place] = static_cast<std::size_t>(*value);
    }
    return std::nullopt;
}

double entries_at(const std::vector<Axis>& axes, const std::vector<std::size_t>& lengths) {
    double product = 1;
    for (const Axis& axis : axes) {
        product *= static_cast<double>(axis.size ? lengths[*axis.size] : axis.constant);
    }
    return product;
}

double entries_at(const Signature& signature, const std::vector<std::size_t>& lengths) {
    double total = 0;
    for (const Argument& argument : signature.arguments) {
        total += entries_at(argument.axes, lengths);
    }
    return total;
}

}  // namespace lookback
