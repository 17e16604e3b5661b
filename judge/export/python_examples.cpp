#include "judge/export/python_examples.hpp"

#include <fmt/format.h>

#include "judge/export/shipped.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {
namespace {

std::string python_argument(const Signature& signature, const Argument& argument) {
    std::vector<std::string> axes;
    axes.reserve(argument.axes.size());
    for (const Axis& axis : argument.axes) {
        axes.push_back(axis.size ? fmt::format("\"{}\"", signature.sizes[*axis.size].name)
                                 : fmt::to_string(axis.constant));
    }
    return fmt::format("([{}], \"{}\")", fmt::join(axes, ", "),
                       argument.type == NumberType::real ? "float64" : "int64");
}

std::string python_example(const Signature& signature, const SolvedCase& example) {
    std::vector<std::string> arguments;
    arguments.reserve(signature.arguments.size());
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        arguments.push_back(argument_literal(signature, example.input, index));
    }
    // The result is written as if it were the one argument of another function.
    const std::string expected =
        argument_literal({.arguments = {{.axes = signature.result}}},
                         {example.input.sizes, {example.expected.numbers}}, 0);
    return fmt::format("        ([{}],\n         {}),\n", fmt::join(arguments, ", "), expected);
}

}  // namespace

std::string python_examples_call(const Exercise& exercise, std::string_view method) {
    const Signature& signature = exercise.signature;
    std::vector<std::string> sizes;
    std::vector<std::string> arguments;
    std::string examples;
    sizes.reserve(signature.sizes.size());
    for (const Size& size : signature.sizes) {
        sizes.push_back(fmt::format("\"{}\"", size.name));
    }
    arguments.reserve(signature.arguments.size());
    for (const Argument& argument : signature.arguments) {
        arguments.push_back(python_argument(signature, argument));
    }
    for (const SolvedCase& example : exercise.examples()) {
        examples += python_example(signature, example);
    }
    return fmt::format(
        R"(# This runs in a namespace of its own, so that its names and the solution's cannot collide.
exec(r'''
{}

Exercise(
    function="{}",
    sizes=[{}],
    arguments=[{}],
    tolerance={},
    relative_tolerance={},
    examples=[
{}    ],
).{}(solution)
''', {{"solution": globals()}})
)",
        export_files().at("judge/export/python/examples.py"), snake_case(signature.function),
        fmt::join(sizes, ", "), fmt::join(arguments, ", "), exercise.tolerance.absolute,
        exercise.tolerance.relative, examples, method);
}

}  // namespace lookback
