#include "judge/exercises/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/support/errors.hpp"
#include "solution/input_text.hpp"
#include "solution/numbers.hpp"
#include "solution/size_formula.hpp"

namespace lookback {
namespace {

// In the search for sizes that no argument shows. It keeps a refusal quick.
constexpr std::size_t most_guesses = 100'000;

std::string nesting_phrase(const Argument& argument) {
    if (argument.type == NumberType::choice) {
        return fmt::format("one of \"{}\"", fmt::join(argument.choices, "\", \""));
    }
    const bool is_boolean = argument.type == NumberType::boolean;
    if (argument.axes.empty()) {
        return is_boolean ? "true or false" : "one number";
    }
    std::string phrase = "a list of ";
    for (std::size_t depth = 1; depth < argument.axes.size(); ++depth) {
        phrase += "lists of ";
    }
    return phrase + (is_boolean ? "true and false" : "numbers");
}

// A choice comes back with its place among the choices as its number.
Array array_for(const Argument& argument, const Arguments& arguments) {
    const std::string& name = argument.name;
    const auto found = std::ranges::find(arguments.arrays, name, &NamedArray::name);
    if (found == arguments.arrays.end()) {
        throw InputError(fmt::format("an input needs \"{}\", {}", name, nesting_phrase(argument)));
    }
    Array array = found->array;
    if (array.numbers.empty()) {
        throw InputError(fmt::format("\"{}\" must not be empty", name));
    }
    // Without its signature, JSON cannot tell the choice "inf" from the number.
    const double first = array.numbers.front();
    const auto choice = std::ranges::find(
        argument.choices, std::isfinite(first) ? array.choice : format_number(first));
    const bool is_choice = argument.type == NumberType::choice;
    if (array.extents.size() != argument.axes.size() ||
        (is_choice ? choice == argument.choices.end() : !array.choice.empty()) ||
        (array.is_boolean && argument.type != NumberType::boolean)) {
        throw InputError(fmt::format("\"{}\" must be {}", name, nesting_phrase(argument)));
    }
    if (is_choice) {
        array.numbers = {static_cast<double>(choice - argument.choices.begin())};
    }
    return array;
}

// Works out a case's sizes from its arguments.
class SizeFinder {
public:
    explicit SizeFinder(const Signature& signature)
        : signature_(signature), shown_(signature.sizes.size()), shown_by_(shown_.size()) {
        for (const Size& size : signature.sizes) {
            needed_.push_back(size.least);
        }
    }

    void take(const Argument& argument, const Array& array) {
        for (std::size_t depth = 0; depth < argument.axes.size(); ++depth) {
            const Axis& axis = argument.axes[depth];
            const std::size_t length = array.extents[depth];
            if (axis.size ? !agrees(*axis.size, length, argument) : length != axis.constant) {
                throw InputError(fmt::format("{}\"{}\" must have {}, not {}",
                                             depth == 0 ? "" : "each row of ", argument.name,
                                             axis.size ? "as many entries as " + origin(*axis.size)
                                                       : fmt::format("{} entries", axis.constant),
                                             length));
            }
        }
        const double highest = std::ranges::max(array.numbers);
        if (argument.size) {
            if (!Range{argument.low, argument.high}.holds(highest) ||
                highest != std::floor(highest)) {
                throw InputError(fmt::format("\"{}\" must be a whole number from {} to {}, not {}",
                                             argument.name, argument.low, argument.high, highest));
            }
            if (!agrees(*argument.size, static_cast<std::size_t>(highest), argument)) {
                throw InputError(fmt::format("\"{}\" must equal {}, not {}", argument.name,
                                             origin(*argument.size), highest));
            }
        } else if (const auto size = argument.of.size) {
            const auto most = static_cast<double>(signature_.sizes[*size].most);
            needed_[*size] =
                std::max(needed_[*size],
                         static_cast<std::size_t>(std::fmin(std::fmax(highest + 1, 0), most)));
        }
    }

    // A drawn size that no argument shows is the smallest that suits the indices and the formulas.
    std::vector<std::size_t> sizes() const {
        std::vector<std::size_t> lengths;
        std::vector<std::size_t> hidden;
        for (std::size_t size = 0; size < shown_.size(); ++size) {
            lengths.push_back(shown_[size].value_or(needed_[size]));
            if (!shown_[size] && !signature_.sizes[size].is_computed()) {
                hidden.push_back(size);
            }
        }
        const std::optional<std::string> problem = mismatch(lengths);
        if (!problem) {
            return lengths;
        }
        if (hidden.empty() || std::ranges::none_of(signature_.sizes, &Size::is_computed)) {
            throw InputError(*problem);
        }
        for (std::size_t guess = 0; guess < most_guesses && advance(lengths, hidden); ++guess) {
            if (!mismatch(lengths)) {
                return lengths;
            }
        }
        throw InputError(fmt::format(
            "no value of the size {} from {} to {} was found that gives the arrays these shapes",
            signature_.sizes[hidden[0]].name, signature_.sizes[hidden[0]].least,
            signature_.sizes[hidden[0]].most));
    }

private:
    bool agrees(std::size_t size, std::size_t length, const Argument& argument) {
        if (!shown_[size]) {
            shown_[size] = length;
            shown_by_[size] = argument.name;
        }
        return shown_[size] == length;
    }

    std::string origin(std::size_t size) const {
        return fmt::format("{}, which is {} in \"{}\"", signature_.sizes[size].name,
                           shown_[size].value(), shown_by_[size]);
    }

    // Fills in the computed sizes, and says what is wrong if the arguments do not have them.
    std::optional<std::string> mismatch(std::vector<std::size_t>& lengths) const {
        if (auto problem = broken_size_rule(signature_, lengths)) {
            return problem;
        }
        for (std::size_t size = 0; size < lengths.size(); ++size) {
            const Size& rule = signature_.sizes[size];
            if (shown_[size] && shown_[size] != lengths[size]) {
                return fmt::format("{}{} comes to {}, but is {} in \"{}\"",
                                   rule.has_own_name() ? rule.name + " = " : "", rule.formula,
                                   lengths[size], *shown_[size], shown_by_[size]);
            }
            if (!shown_[size] && lengths[size] < needed_[size]) {
                return fmt::format("an index must be below {}, which is {}", rule.name,
                                   lengths[size]);
            }
        }
        return std::nullopt;
    }

    // Counts through the hidden sizes like an odometer. False after the last.
    bool advance(std::vector<std::size_t>& lengths, const std::vector<std::size_t>& hidden) const {
        for (const std::size_t size : hidden) {
            if (lengths[size] < signature_.sizes[size].most) {
                ++lengths[size];
                return true;
            }
            lengths[size] = needed_[size];
        }
        return false;
    }

    const Signature& signature_;
    std::vector<std::optional<std::size_t>> shown_;
    std::vector<std::string> shown_by_;
    std::vector<std::size_t> needed_;  // the least that holds the indices
};

}  // namespace

Arguments arguments_of(const Signature& signature, Input input) {
    Arguments arguments;
    for (std::size_t index = 0; index < input.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        Array array{input.extents(argument.axes), std::move(input.arguments[index]),
                    argument.type == NumberType::boolean};
        if (argument.type == NumberType::choice) {
            array.choice = argument.choices.at(static_cast<std::size_t>(array.numbers.front()));
            array.numbers = {0};
        }
        arguments.arrays.push_back({argument.name, std::move(array)});
    }
    return arguments;
}

Input input_from(const Signature& signature, const Arguments& arguments) {
    Input input;
    SizeFinder finder(signature);
    for (const Argument& argument : signature.arguments) {
        Array array = array_for(argument, arguments);
        finder.take(argument, array);
        input.arguments.push_back(std::move(array.numbers));
    }
    input.sizes = finder.sizes();
    if (const auto problem = broken_rule(signature, input)) {
        throw InputError(*problem);
    }
    return input;
}

}  // namespace lookback
