#include "judge/export/python_examples.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/exercises/call_text.hpp"
#include "judge/export/shipped.hpp"
#include "judge/languages/python/homework_driver.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using nlohmann::json;

// JSON has no infinity, and Python's float() reads the word.
json numbers_json(std::span<const double> numbers) {
    json list = json::array();
    for (const double number : numbers) {
        list.push_back(std::isfinite(number) ? json(number) : json(fmt::to_string(number)));
    }
    return list;
}

json argument_json(const Signature& signature, const Argument& argument) {
    json axes = json::array();
    for (const Axis& axis : argument.axes) {
        axes.push_back(axis.size ? json(signature.sizes[*axis.size].name) : json(axis.constant));
    }
    return {{"axes", axes},
            {"letter", argument.type == NumberType::real      ? "f"
                       : argument.type == NumberType::boolean ? "b"
                                                              : "i"},
            {"choices", argument.choices},
            {"size", argument.size ? signature.sizes[*argument.size].name : ""}};
}

json example_json(const Exercise& exercise, const SolvedCase& example) {
    const Arguments arguments = arguments_of(exercise.signature, example.input);
    json values = json::array();
    for (const Argument& argument : exercise.signature.arguments) {
        values.push_back({{"extents", example.input.extents(argument.axes)},
                          {"numbers", numbers_json(example.input.arguments[values.size()])}});
    }
    json members = json::array();
    for (const Member& member : example.expected.members) {
        const auto numbers = example.expected.numbers_of(members.size());
        const Tolerance tolerance =
            exercise.checker().tolerance_of(example.expected, members.size());
        Numbers allowed;
        for (const double number : numbers) {
            allowed.push_back(std::isfinite(number) ? tolerance.around(number) : 0);
        }
        members.push_back(
            {{"name", member.name},
             {"extents", member.type == MemberType::none ? json() : json(member.extents)},
             {"numbers", numbers_json(numbers)},
             {"allowed", numbers_json(allowed)}});
    }
    return {{"call", trimmed(format_call(exercise, arguments, {}))},
            {"arguments", values},
            {"expected", members}};
}

}  // namespace

nlohmann::json examples_json(const Exercise& exercise) {
    const Signature& signature = exercise.signature;
    const auto& arrays = exercise.calling.arrays;
    json all{{"function",
              exercise.calling.is_homework ? signature.function : snake_case(signature.function)},
             {"kind", arrays ? to_string(*arrays) : ""},
             {"single", exercise.precision == Precision::single_precision},
             {"sizes", json::array()},
             {"arguments", json::array()}};
    for (const Size& size : signature.sizes) {
        all["sizes"].push_back({size.name, size.formula});
    }
    for (const Argument& argument : signature.arguments) {
        all["arguments"].push_back(argument_json(signature, argument));
    }
    for (const SolvedCase& example : exercise.examples()) {
        all["examples"].push_back(example_json(exercise, example));
    }
    return all;
}

std::string python_examples_call(const Exercise& exercise, std::string_view method) {
    // Escaped like this, no apostrophe of the data can end a string.
    const std::string data = replaced(examples_json(exercise).dump(-1, ' ', true), "'", "\\u0027");
    return fmt::format(
        R"(# This runs in a namespace of its own, so that its names and the solution's cannot collide.
exec(r'''
{}

Exercise(json.loads(data)).{}(solution)
''', {{"solution": globals(), "data": r'{}'}})
)",
        export_files().at("judge/export/python/examples.py"), method, data);
}

}  // namespace lookback
