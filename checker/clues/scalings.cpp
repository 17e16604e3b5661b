#include <algorithm>
#include <array>
#include <cmath>

#include "checker/closeness.hpp"
#include "checker/clues/changes.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_quantities_in_pairs = 10;

struct Formula {
    std::string text;
    std::function<double(const Input&)> value;
};

std::vector<Formula> factor_formulas(const std::vector<Quantity>& quantities) {
    using Shape = std::pair<std::string_view, double (*)(double)>;
    // The simpler come first, and `#` stands for the quantity.
    static constexpr std::array<Shape, 13> shapes{{
        {"#", [](double x) { return x; }},
        {"1/#", [](double x) { return 1 / x; }},
        {"sqrt(#)", [](double x) { return std::sqrt(x); }},
        {"1/sqrt(#)", [](double x) { return 1 / std::sqrt(x); }},
        {"#/(#-1)", [](double x) { return x / (x - 1); }},
        {"(#-1)/#", [](double x) { return (x - 1) / x; }},
        {"sqrt(#/(#-1))", [](double x) { return std::sqrt(x / (x - 1)); }},
        {"sqrt((#-1)/#)", [](double x) { return std::sqrt((x - 1) / x); }},
        {"#/(#+1)", [](double x) { return x / (x + 1); }},
        {"#**2", [](double x) { return x * x; }},
        {"1/#**2", [](double x) { return 1 / (x * x); }},
        {"(1-#)", [](double x) { return 1 - x; }},
        {"1/(1-#)", [](double x) { return 1 / (1 - x); }},
    }};
    std::vector<Formula> formulas;
    for (const auto& [pattern, function] : shapes) {
        for (const Quantity& one : quantities) {
            std::string text;
            for (const char letter : pattern) {
                text += letter == '#' ? one.name : std::string(1, letter);
            }
            formulas.push_back(
                {text, [&one, of = function](const Input& input) { return of(one.in(input)); }});
        }
    }
    const auto some =
        std::span(quantities).first(std::min(quantities.size(), most_quantities_in_pairs));
    for (const Quantity& one : some) {
        for (const Quantity& other : some) {
            const auto product = [&](const Input& input) { return one.in(input)*other.in(input); };
            if (&one < &other) {
                formulas.push_back({one.name + '*' + other.name, product});
                formulas.push_back({"1/(" + one.name + '*' + other.name + ')',
                                    [=](const Input& input) { return 1 / product(input); }});
            }
            if (&one != &other) {
                formulas.push_back({one.name + '/' + other.name, [&](const Input& input) {
                                        return one.in(input) / other.in(input);
                                    }});
            }
        }
    }
    return formulas;
}

// Whether the member is the right one times `factor`, plus `offset`.
std::optional<bool> is_mapped(const ObservedMember& seen, double factor, double offset) {
    if (!std::isfinite(factor)) {
        return std::nullopt;
    }
    const Tolerance loose = tolerance_after(seen, factor);
    return seen.has_shape &&
           std::ranges::equal(seen.expected, seen.got, [&](double right, double got) {
               return is_close(loose, right * factor, got - offset);
           });
}

struct Constant {
    double value;
    std::string text;
};

// A round number if the measured one is near enough to it, and otherwise "about" its first digits.
Constant constant_near(double measured) {
    const std::string text = number_to_digits(measured, 4);
    const double round = std::stod(number_to_digits(measured, 3));
    return std::abs(round - measured) <= 1e-5 * std::abs(measured)
               ? Constant{round, number_to_digits(round, 3)}
               : Constant{measured, "about " + text};
}

// An array that was left out or used once too often, such as a bias or a penalty's gradient.
void add_array_changes(const Argument& argument, std::size_t index,
                       const std::vector<Quantity>& quantities, std::vector<Change>& changes) {
    const auto add = [&](std::string kind, std::string words, auto change) {
        changes.push_back({std::move(kind), std::move(words), [=](const ObservedMember& seen) {
                               const Input& input = *seen.observation->input;
                               const Numbers& entries = input.arguments[index];
                               bool explained = seen.has_shape;
                               for (std::size_t place = 0; explained && place < seen.got.size();
                                    ++place) {
                                   const double entry = entries[place % entries.size()];
                                   explained = is_close(tolerance_after(seen, entry),
                                                        change(seen.expected[place], entry, input),
                                                        seen.got[place]);
                               }
                               return explained;
                           }});
    };
    const std::string& name = argument.name;
    add("factor", "the expected value times `" + name + '`',
        [](double right, double entry, const Input&) { return right * entry; });
    for (const double multiple : {1.0, -1.0, 2.0, -2.0, 0.5, -0.5}) {
        const std::string start =
            std::string("the expected value ") + (multiple > 0 ? "plus `" : "minus `") +
            (std::abs(multiple) == 1 ? "" : number_to_digits(std::abs(multiple), 2) + " * ");
        add("offset", start + name + '`',
            [=](double right, double entry, const Input&) { return right + multiple * entry; });
        for (const Quantity& one : quantities) {
            add("offset", std::string(start).append(one.name).append(" * ").append(name) + '`',
                [multiple, &one](double right, double entry, const Input& input) {
                    return right + multiple * one.in(input)*entry;
                });
        }
    }
}

}  // namespace

void add_scalings(const Signature& signature, const std::vector<Quantity>& quantities,
                  const ObservedMember& clearest, std::vector<Change>& changes) {
    const auto size_of = [](double number) { return std::isfinite(number) ? std::abs(number) : 0; };
    const auto place =
        std::ranges::max_element(clearest.expected, {}, size_of) - clearest.expected.begin();
    const double ratio = clearest.got[place] / clearest.expected[place];
    const double difference = clearest.got[place] - clearest.expected[place];
    const Input& input = *clearest.observation->input;
    const auto add_factor = [&](std::string words, std::function<double(const Input&)> factor) {
        changes.push_back(
            {"factor", std::move(words), [factor = std::move(factor)](const ObservedMember& seen) {
                 return is_mapped(seen, factor(*seen.observation->input), 0);
             }});
    };
    const auto add_offset = [&](const std::string& amount,
                                std::function<double(const Input&)> size) {
        changes.push_back({"offset", (difference > 0 ? "too large by " : "too small by ") + amount,
                           [=, size = std::move(size)](const ObservedMember& seen) {
                               const double amount = size(*seen.observation->input);
                               return is_mapped(seen, 1, difference > 0 ? amount : -amount);
                           }});
    };
    if (const Constant factor = constant_near(std::isfinite(ratio) ? ratio : 1);
        factor.value != 1) {
        add_factor(factor.value == 0    ? "all zeros"
                   : factor.value == -1 ? "the expected value with the opposite sign"
                                        : "the expected value times " + factor.text,
                   [=](const Input&) { return factor.value; });
    }
    for (const auto& [text, value] : factor_formulas(quantities)) {
        for (const double multiple : {1.0, -1.0, 2.0, 0.5, -2.0, -0.5}) {
            if (std::abs(ratio / (multiple * value(input)) - 1) < 1e-3) {
                const std::string start = multiple == 1    ? ""
                                          : multiple == -1 ? "-"
                                                           : number_to_digits(multiple, 2) + " * ";
                add_factor(
                    std::string("the expected value times `").append(start).append(text) + '`',
                    [multiple, of = value](const Input& at) { return multiple * of(at); });
            }
        }
    }
    if (const Constant offset = constant_near(size_of(difference)); offset.value != 0) {
        add_offset(offset.text, [=](const Input&) { return offset.value; });
    }
    for (const Quantity& one : quantities) {
        add_offset('`' + one.name + '`', [&one](const Input& at) { return one.in(at); });
    }
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        if (!argument.axes.empty() &&
            broadcasts(input.extents(argument.axes), clearest.member->extents)) {
            add_array_changes(argument, index, quantities, changes);
        }
    }
}

}  // namespace lookback
