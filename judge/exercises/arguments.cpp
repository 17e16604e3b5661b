#include "judge/exercises/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/support/errors.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

std::string nesting_phrase(std::size_t axes) {
    std::string lists;
    for (std::size_t depth = 1; depth < axes; ++depth) {
        lists += "lists of ";
    }
    return axes == 0 ? "one number" : "a list of " + lists + "numbers";
}

const Array& array_named(const Arguments& arguments, const std::string& name, std::size_t axes) {
    const auto found = std::ranges::find(arguments.arrays, name, &NamedArray::name);
    if (found == arguments.arrays.end()) {
        throw InputError(fmt::format("an input needs \"{}\", {}", name, nesting_phrase(axes)));
    }
    if (found->array.numbers.empty()) {
        throw InputError(fmt::format("\"{}\" must not be empty", name));
    }
    if (found->array.extents.size() != axes) {
        throw InputError(fmt::format("\"{}\" must be {}", name, nesting_phrase(axes)));
    }
    return found->array;
}

}  // namespace

Arguments arguments_of(const Signature& signature, Input input) {
    Arguments arguments;
    for (std::size_t index = 0; index < input.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        Array array{input.extents(argument.axes), std::move(input.arguments[index]),
                    argument.type == NumberType::boolean};
        if (argument.type == NumberType::choice) {
            array.choice = argument.choices.at(static_cast<std::size_t>(array.numbers.front()));
        }
        arguments.arrays.push_back({argument.name, std::move(array)});
    }
    return arguments;
}

Input input_from(const Signature& signature, const Arguments& arguments) {
    Input input{std::vector<std::size_t>(signature.sizes.size())};
    std::vector<std::string> taken_from(signature.sizes.size());
    for (const Argument& argument : signature.arguments) {
        const Array& array = array_named(arguments, argument.name, argument.axes.size());
        for (std::size_t depth = 0; depth < argument.axes.size(); ++depth) {
            const Axis& axis = argument.axes[depth];
            const std::size_t length = array.extents[depth];
            if (axis.size && taken_from[*axis.size].empty()) {
                input.sizes[*axis.size] = length;
                taken_from[*axis.size] = argument.name;
            } else if (length != input.length(axis)) {
                const std::string rule =
                    axis.size ? fmt::format("as many entries as {}, which is {} in \"{}\"",
                                            signature.sizes[*axis.size].name, input.length(axis),
                                            taken_from[*axis.size])
                              : fmt::format("{} entries", axis.constant);
                throw InputError(fmt::format("{}\"{}\" must have {}, not {}",
                                             depth == 0 ? "" : "each row of ", argument.name, rule,
                                             length));
            }
        }
        input.arguments.push_back(array.numbers);
    }
    // A size that only bounds indices is just large enough for them.
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        if (const auto size = signature.arguments[index].of.size;
            size && taken_from[*size].empty()) {
            const Size& rule = signature.sizes[*size];
            const double needed = std::fmin(std::ranges::max(input.arguments[index]) + 1,
                                            static_cast<double>(rule.most));
            input.sizes[*size] = std::max(
                {input.sizes[*size], rule.least, static_cast<std::size_t>(std::fmax(needed, 0))});
        }
    }
    if (const auto problem = broken_rule(signature, input)) {
        throw InputError(*problem);
    }
    return input;
}

}  // namespace lookback
