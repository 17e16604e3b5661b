#include "checker/clues/conditions.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "checker/closeness.hpp"

namespace lookback {
namespace {

using Measure = std::function<double(const Input&)>;

// Below this, an entry is not large enough for its size to be the cause.
constexpr double least_large = 5;
constexpr double most_small = 0.1;
constexpr double largest_tile = 256;

// The nearest of …0.5, 1, 2, 5, 10, 20… that is below a positive number, or above it.
double round_below(double number) {
    const double power = std::pow(10, std::ceil(std::log10(number)) - 1);
    return number > 5 * power ? 5 * power : number > 2 * power ? 2 * power : power;
}

double round_above(double number) {
    const double power = std::pow(10, std::floor(std::log10(number)));
    return number < 2 * power ? 2 * power : number < 5 * power ? 5 * power : 10 * power;
}

std::string number_text(double number) {
    return number_to_digits(number, 10);
}

class Conditions {
public:
    Conditions(std::span<const Input* const> failures, std::span<const Observation> all)
        : failures_(failures), all_(all) {}

    void add_whole_number(const Quantity& one) {
        const std::string name = '`' + one.name + "` is ";
        const auto [least, most] = span_of([&](const Input& input) { return one.in(input); });
        const auto add_test = [&](const std::string& words, auto test, bool commonplace = false) {
            add(
                name + words, [=](const Input& input) { return test(one.in(input)); }, commonplace);
        };
        // Nothing is known of the values between those that were tried, so a bound is the nearest
        // one that was seen to be safe.
        std::set<double> tried;
        for (const Observation& seen : all_) {
            tried.insert(one.in(*seen.input));
        }
        if (most < *tried.rbegin()) {
            add_test(number_text(least), [at = least](double value) { return value == at; });
            const double above = *tried.upper_bound(most);
            add_test("below " + number_text(above), [=](double value) { return value < above; });
        }
        if (least > *tried.begin()) {
            const double below = *std::prev(tried.lower_bound(least));
            add_test(
                "above " + number_text(below), [=](double value) { return value > below; },
                below == 1);
        }
        add_test("odd", [](double value) { return std::fmod(value, 2) != 0; });
        add_test("even", [](double value) { return std::fmod(value, 2) == 0; });
        for (int tile = 2; tile <= largest_tile; tile *= 2) {
            const std::string text = std::to_string(tile);
            add_test("a multiple of " + text,
                     [=](double value) { return std::fmod(value, tile) == 0; });
            add_test("not a multiple of " + text,
                     [=](double value) { return std::fmod(value, tile) != 0; });
            add_test("above " + text + " and not a multiple of it",
                     [=](double value) { return value > tile && std::fmod(value, tile) != 0; });
        }
        for (const double safe : tried) {
            if (safe > least) {
                add_test("not " + number_text(safe), [=](double value) { return value != safe; });
            }
        }
    }

    void add_pair(const Quantity& one, const Quantity& other) {
        const std::string first = '`' + one.name + '`';
        const std::string second = '`' + other.name + '`';
        const auto add_test = [&](const std::string& words, auto test) {
            add(words, [=](const Input& input) { return test(one.in(input), other.in(input)); });
        };
        if (one.name < other.name) {
            add_test(first + " and " + second + " differ", std::not_equal_to());
            add_test(first + " and " + second + " are equal", std::equal_to());
        }
        add_test(first + " is larger than " + second, std::greater());
        add_test(first + " is not a multiple of " + second,
                 [](double value, double divisor) { return std::fmod(value, divisor) != 0; });
    }

    void add_word(const Argument& argument, std::size_t index) {
        const bool is_choice = argument.type == NumberType::choice;
        for (std::size_t value = 0; value < (is_choice ? argument.choices.size() : 2); ++value) {
            const std::string word = is_choice    ? '"' + argument.choices[value] + '"'
                                     : value == 1 ? "true"
                                                  : "false";
            const auto is_it = [=](const Input& input) {
                return input.arguments[index].front() == static_cast<double>(value);
            };
            add('`' + argument.name + "` is " + word, is_it);
            if (argument.choices.size() > 2) {
                add('`' + argument.name + "` is not " + word, std::not_fn(is_it));
            }
        }
    }

    void add_mask(const Argument& argument, std::size_t index) {
        const std::string name = '`' + argument.name + '`';
        for (const double value : {0, 1}) {
            const std::string word = value == 1 ? "true" : "false";
            const Measure uniform_rows = most_of_rows(argument, index, [=](auto row) {
                return std::ranges::count(row, value) == std::ssize(row);
            });
            add(row_of(argument) + " is all " + word,
                [=](const Input& input) { return uniform_rows(input) > 0; });
            add(name + (value == 1 ? " has an entry that is true" : " has an entry that is false"),
                [=](const Input& input) {
                    return std::ranges::count(input.arguments[index], value) > 0;
                });
        }
    }

    void add_numbers(const Argument& argument, std::size_t index) {
        const std::string name = '`' + argument.name + '`';
        const bool is_array = !argument.axes.empty();
        const std::string has = name + (is_array ? " has an entry that is " : " is ");
        const auto add_any = [&](const std::string& words, bool (*test)(double)) {
            add(has + words, [=](const Input& input) {
                return std::ranges::any_of(input.arguments[index], test);
            });
        };
        add_any("infinite", [](double entry) { return std::isinf(entry); });
        add_any("negative", [](double entry) { return entry < 0; });
        add_any("positive", [](double entry) { return entry > 0; });
        add_any("0", [](double entry) { return entry == 0; });
        const auto rows = [&](auto measure) { return most_of_rows(argument, index, measure); };
        add_large(has + "above ", rows([](auto row) { return std::ranges::max(row); }));
        add_large(has + "below -", rows([](auto row) { return -std::ranges::min(row); }));
        add_large(has + "beyond ±", rows(largest_magnitude));
        add_small(name + (is_array ? " has only entries within ±" : " is within ±"),
                  rows(largest_magnitude));
        if (!is_array) {
            return;
        }
        const std::string row = row_of(argument);
        const auto spread = [](auto entries) {
            return std::ranges::max(entries) - std::ranges::min(entries);
        };
        const Measure negative_row = rows([](auto entries) { return -std::ranges::max(entries); });
        const Measure negated_spread = rows([=](auto entries) { return -spread(entries); });
        add(row + " is all negative", [=](const Input& input) { return negative_row(input) > 0; });
        add_large(row + " is all below -", negative_row);
        add(row + " is constant", [=](const Input& input) { return negated_spread(input) == 0; });
        add_large("two entries in " + row + " differ by more than ", rows(spread));
        add_small("the entries in " + row + " differ by less than ",
                  [=](const Input& input) { return -negated_spread(input); });
        if (argument.type != NumberType::real) {
            add(name + " has a repeated entry", [=](const Input& input) {
                const Numbers& entries = input.arguments[index];
                return std::set(entries.begin(), entries.end()).size() < entries.size();
            });
        }
    }

    // Large products, such as attention's scores, need neither argument to be large alone.
    void add_product(const Signature& signature, std::size_t one, std::size_t other) {
        add_large("the largest entries of `" + signature.arguments[one].name + "` and `" +
                      signature.arguments[other].name + "`, in size, multiply to more than ",
                  [=](const Input& input) {
                      return largest_magnitude(input.arguments[one]) *
                             largest_magnitude(input.arguments[other]);
                  });
    }

    std::vector<Condition> take() { return std::move(conditions_); }

private:
    static std::string row_of(const Argument& argument) {
        return (argument.axes.size() > 1 ? "a row of `" : "`") + argument.name + '`';
    }

    // The largest of a measure over the argument's innermost rows.
    static Measure most_of_rows(const Argument& argument, std::size_t index, auto measure) {
        return [&argument, index, measure](const Input& input) {
            const std::span<const double> entries = input.arguments[index];
            const std::size_t width =
                argument.axes.empty() ? 1 : input.length(argument.axes.back());
            double most = -HUGE_VAL;
            for (std::size_t start = 0; start < entries.size(); start += width) {
                most = std::max(most, static_cast<double>(measure(entries.subspan(start, width))));
            }
            return most;
        };
    }

    Range span_of(const Measure& measure) const {
        Range range{HUGE_VAL, -HUGE_VAL};
        for (const Input* input : failures_) {
            const double value = measure(*input);
            range = {std::min(range.low, value), std::max(range.high, value)};
        }
        return range;
    }

    void add(std::string words, std::function<bool(const Input&)> holds, bool commonplace = false) {
        if (std::ranges::all_of(failures_, [&](const Input* input) { return holds(*input); })) {
            conditions_.push_back({std::move(words), std::move(holds), commonplace});
        }
    }

    void add_large(const std::string& words, const Measure& measure) {
        if (const double least = span_of(measure).low;
            least > least_large && std::isfinite(least)) {
            const double limit = round_below(least);
            add(words + number_text(limit),
                [=](const Input& input) { return measure(input) > limit; });
        }
    }

    void add_small(const std::string& words, const Measure& measure) {
        if (const double most = span_of(measure).high; most < most_small && most > 0) {
            const double limit = round_above(most);
            add(words + number_text(limit),
                [=](const Input& input) { return measure(input) < limit; });
        }
    }

    std::span<const Input* const> failures_;
    std::span<const Observation> all_;
    std::vector<Condition> conditions_;
};

}  // namespace

std::vector<Condition> conditions_for(const Signature& signature,
                                      std::span<const Input* const> failures,
                                      std::span<const Observation> all) {
    Conditions conditions(failures, all);
    std::vector<Quantity> whole = quantities_of(signature);
    std::erase_if(whole, [](const Quantity& one) { return !one.is_whole; });
    for (const Quantity& one : whole) {
        conditions.add_whole_number(one);
    }
    for (const Quantity& one : whole) {
        for (const Quantity& other : whole) {
            if (&one != &other) {
                conditions.add_pair(one, other);
            }
        }
    }
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        const bool is_array = !argument.axes.empty();
        if (argument.type == NumberType::boolean && is_array) {
            conditions.add_mask(argument, index);
        } else if (argument.type == NumberType::boolean || argument.type == NumberType::choice) {
            conditions.add_word(argument, index);
        } else if (is_array || argument.type == NumberType::real) {
            conditions.add_numbers(argument, index);
        }
    }
    for (std::size_t one = 0; one < signature.arguments.size(); ++one) {
        for (std::size_t other = one + 1; other < signature.arguments.size(); ++other) {
            if (signature.arguments[one].type == NumberType::real &&
                signature.arguments[other].type == NumberType::real) {
                conditions.add_product(signature, one, other);
            }
        }
    }
    return conditions.take();
}

}  // namespace lookback
