#include "judge/exercises/statement.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/exercises/exercise.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

// An example's array goes on one line if it fits in this many columns.
constexpr std::size_t widest_example_line = 64;

// "one number", "`n` numbers" or "`n × c` numbers".
std::string shape_phrase(const Signature& signature, const std::vector<Axis>& axes,
                         std::string_view noun) {
    std::vector<std::string> lengths;
    lengths.reserve(axes.size());
    for (const Axis& axis : axes) {
        lengths.push_back(length_literal(signature, axis));
    }
    return axes.empty() ? fmt::format("one {}", noun)
                        : fmt::format("`{}` {}s", fmt::join(lengths, " × "), noun);
}

std::string argument_phrase(const Signature& signature, const Argument& argument) {
    const std::string shape = shape_phrase(
        signature, argument.axes, argument.type == NumberType::real ? "number" : "whole number");
    if (argument.type != NumberType::index) {
        return fmt::format("{} from `{}` to `{}`", shape, argument.low, argument.high);
    }
    return fmt::format("{} from `0` to `{}`", shape,
                       argument.of.size ? length_literal(signature, argument.of) + " - 1"
                                        : std::to_string(argument.of.constant - 1));
}

std::string function_section(const Signature& signature) {
    std::vector<std::string> names;
    std::string list;
    for (const Argument& argument : signature.arguments) {
        names.push_back(argument.name);
        list += fmt::format("- `{}`: {}\n", argument.name, argument_phrase(signature, argument));
    }
    return fmt::format("## Function\n\nWrite `{}({})`. It returns {}.\n\n{}", signature.function,
                       fmt::join(names, ", "), shape_phrase(signature, signature.result, "number"),
                       list);
}

// As nested lists. One that is too wide gets a line for each of its items, below the first.
std::string array_text(std::span<const std::size_t> extents, std::span<const double> numbers,
                       std::size_t indent, int digits) {
    if (extents.empty()) {
        return fmt::format("{:.{}g}", numbers.front(), digits);
    }
    const std::size_t stride = numbers.size() / extents.front();
    std::vector<std::string> items;
    for (std::size_t at = 0; at < numbers.size(); at += stride) {
        items.push_back(
            array_text(extents.subspan(1), numbers.subspan(at, stride), indent + 1, digits));
    }
    const std::string line = fmt::format("[{}]", fmt::join(items, ", "));
    return extents.size() == 1 || indent + line.size() <= widest_example_line
               ? line
               : fmt::format("[{}]", fmt::join(items, ",\n" + std::string(indent + 1, ' ')));
}

std::string examples_section(const Exercise& exercise) {
    const Signature& signature = exercise.signature;
    constexpr std::string_view result_name = "result";
    std::size_t width = result_name.size();
    for (const Argument& argument : signature.arguments) {
        width = std::max(width, argument.name.size());
    }
    // As many digits as the type keeps, so that 0.1 reads as it was typed.
    const int input_digits = exercise.precision == Precision::single_precision ? 7 : 15;
    constexpr int result_digits = 8;
    const auto line = [&](std::string_view name, const Extents& extents, const Numbers& numbers,
                          int digits) {
        return fmt::format("{:<{}} = {}\n", name, width,
                           array_text(extents, numbers, width + 3, digits));
    };
    std::string text;
    int number = 0;
    for (const SolvedCase& example : exercise.examples()) {
        const Input& input = example.input;
        text += fmt::format("## Example {}\n\n```text\n", ++number);
        for (std::size_t index = 0; index < input.arguments.size(); ++index) {
            const Argument& argument = signature.arguments[index];
            text += line(argument.name, input.extents(argument.axes), input.arguments[index],
                         input_digits);
        }
        text += line(result_name, exercise.result_extents(input), example.expected.numbers,
                     result_digits);
        text += "```\n\n";
    }
    return text;
}

std::string limits_section(const Exercise& exercise) {
    const Signature& signature = exercise.signature;
    std::string text = "## Limits\n\n";
    std::vector<std::string> sizes;
    for (const Size& size : signature.sizes) {
        text += fmt::format("- `{} ≤ {} ≤ {}`\n", size.least, size.name, size.most);
        sizes.push_back(fmt::format("`{}`", size.name));
    }
    std::vector<std::string> arguments;
    for (const Argument& argument : signature.arguments) {
        arguments.push_back(fmt::format("`{}`", argument.name));
    }
    return text +
           fmt::format(
               "- A number is accepted if it is within {} of the exact value\n\n"
               "## Input and output\n\nA solution written as a whole program reads {}{} from "
               "standard input, with one innermost row to a line. It prints the result's "
               "numbers in row order, separated by white space, with all their digits.\n",
               tolerance_text(exercise.tolerance),
               sizes.empty() ? "" : listed(sizes) + " from the first line, and then ",
               fmt::format("{}", fmt::join(arguments, ", then ")));
}

std::string grading_section(const Exercise& exercise) {
    constexpr std::array skills{"the examples", "ordinary inputs, in sizes up to the limits",
                                "the smallest sizes, zeros, and equal values",
                                "values up to the limits of their ranges",
                                "tiny values and tiny differences"};
    std::string text = "## Grading\n\nA group's points are won if all its hidden tests pass.\n\n";
    for (std::size_t index = 0; index < skills.size(); ++index) {
        if (const Group& group = exercise.groups.at(index); group.points > 0) {
            text += fmt::format("- **{}**, {} points: {}\n", group.name, group.points,
                                skills.at(index));
        }
    }
    return text +
           fmt::format(
               "\nEach case may use {} s of CPU and {} MiB of memory. Arguments arrive as your "
               "language's usual lists, arrays or vectors, nested for each axis. A Python function "
               "that is written for NumPy arrays or PyTorch tensors gets those instead. {}\n",
               exercise.limits.cpu_seconds, exercise.limits.memory_bytes / mebibyte,
               exercise.precision == Precision::single_precision
                   ? "Single precision (`float`, `float32`) is enough."
                   : "Work in double precision: `float` and `float32` keep too few digits.");
}

}  // namespace

std::string tolerance_text(const Tolerance& tolerance) {
    // 0.000001 is plainer than 1e-06, until the zeros are too many to count.
    const auto plain = [](double number) {
        const std::string fixed = fmt::format("{:.8f}", number);
        return number < 1 && std::stod(fixed) == number
                   ? fixed.substr(0, fixed.find_last_not_of('0') + 1)
                   : format_number(number);
    };
    const std::string relative = plain(tolerance.relative) + " × |exact value|";
    return fmt::format("`{}`", tolerance.relative == 0 ? plain(tolerance.absolute)
                               : tolerance.absolute == 0
                                   ? relative
                                   : plain(tolerance.absolute) + " + " + relative);
}

std::string Exercise::statement(Examples examples) const {
    const Texts own = texts(*this);
    std::vector<std::string> sections{own.task};
    if (own.limits.empty()) {
        sections.push_back(function_section(signature));
    }
    if (examples == Examples::worked) {
        sections.push_back(own.examples.empty() ? examples_section(*this) : own.examples);
    }
    sections.push_back(own.limits.empty() ? limits_section(*this) : own.limits);
    if (examples == Examples::worked) {
        sections.push_back(grading_section(*this));
    }
    std::string text;
    for (const std::string& section : sections) {
        text += section.empty() ? ""
                                : fmt::format("{}{}\n", text.empty() ? "" : "\n", trimmed(section));
    }
    return text;
}

}  // namespace lookback
