#include "judge/languages/gcc/c_sizes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/languages/scanning.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Translates a valid formula (solution/size_formula.hpp). C's own / and % will not do, because
// they round towards zero.
class FormulaInC {
public:
    FormulaInC(std::string_view formula, const CSizes& sizes) : rest_(formula), sizes_(sizes) {}

    std::string sum() {
        for (std::string text = product();;) {
            if (take("+")) {
                text += " + " + product();
            } else if (take("-")) {
                text += " - " + product();
            } else {
                return text;
            }
        }
    }

private:
    std::string product() {
        for (std::string text = factor();;) {
            if (take("*")) {
                text += " * " + factor();
            } else if (take("//")) {
                text = quotient(text, factor());
            } else if (take("%")) {
                const std::string divisor = factor();
                text = fmt::format("({} - {} * {})", text, divisor, quotient(text, divisor));
            } else {
                return text;
            }
        }
    }

    std::string quotient(const std::string& dividend, const std::string& divisor) const {
        return fmt::format("(long){}floor((double){} / {})", sizes_.library_prefix, dividend,
                           divisor);
    }

    std::string factor() {
        if (take("-")) {
            return "(-" + factor() + ')';
        }
        if (take("(")) {
            const std::string inner = sum();
            take(")");
            return '(' + inner + ')';
        }
        const std::string word(rest_.substr(0, name_length(rest_)));
        rest_.remove_prefix(word.size());
        if (!take("(")) {
            return is_digits(word) ? word : sizes_.variable(word);
        }
        std::string text = sum();
        while (take(",")) {
            text = fmt::format("(long){}f{}({}, {})", sizes_.library_prefix, word, text, sum());
        }
        take(")");
        return text;
    }

    bool take(std::string_view symbol) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const bool found = rest_.starts_with(symbol);
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    std::string_view rest_;
    const CSizes& sizes_;
};

}  // namespace

std::string CSizes::declarations() const {
    std::string drawn;
    std::string computed;
    for (const Size& size : signature.sizes) {
        if (!size.is_computed()) {
            drawn += fmt::format("    int {0};\n    scanf(\"%d\", &{0});\n", variable(size.name));
        } else if (size.has_own_name()) {
            computed += fmt::format("    int {} = {};\n", variable(size.name),
                                    FormulaInC(size.formula, *this).sum());
        }
    }
    return drawn + computed;
}

std::string CSizes::length(const Axis& axis) const {
    return axis.size ? FormulaInC(signature.sizes[*axis.size].name, *this).sum()
                     : std::to_string(axis.constant);
}

}  // namespace lookback
