#include "judge/exercises/call_text.hpp"

#include <fmt/format.h>

#include "judge/languages/definition.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// Each argument gets a line with its name, as the kind of array that the function is handed. A part
// may have a dozen arguments, or be a function of calls.py that the student does not have.
std::string call_with_named_arguments(const Specification& exercise, const Input& input,
                                      ArrayKind kind) {
    const Signature& signature = exercise.signature;
    // A kind that the judge has guessed always holds doubles.
    const bool single = exercise.precision == Precision::single_precision &&
                        (exercise.calling.arrays || exercise.calling.is_homework);
    std::string text;
    std::vector<std::string_view> names;
    for (const Argument& argument : signature.arguments) {
        std::string value = argument_literal(signature, input, names.size(),
                                             {"[", "]", "True", "False", "float(\"inf\")"});
        const bool is_real = argument.type == NumberType::real;
        if (!argument.axes.empty() && kind == ArrayKind::numpy) {
            value = fmt::format("np.array({}{})", value, is_real && single ? ", np.float32" : "");
        } else if (!argument.axes.empty() && kind == ArrayKind::torch) {
            value = fmt::format("torch.tensor({}{})", value,
                                is_real && !single ? ", dtype=torch.float64" : "");
        }
        text += fmt::format("{} = {}\n", names.emplace_back(argument.name), value);
    }
    const auto& course = exercise.calling.course;
    const bool is_authors =
        course && contains("\n" + course->calls, fmt::format("\ndef {}(", signature.function));
    return is_authors
               ? fmt::format("{}# The exercise's `{}` in calls.py calls your code with these.\n",
                             text, signature.function)
               : fmt::format("{}{}({})\n", text, signature.function, fmt::join(names, ", "));
}

}  // namespace

bool Called::is_shown_as_input() const {
    return form == Form::program || definition_of(language).format_call == nullptr;
}

std::string format_call(const Specification& exercise, const Arguments& arguments,
                        const Called& called) {
    try {
        const Input input = input_from(exercise.signature, arguments);
        if (called.is_shown_as_input()) {
            return format_input(exercise.signature, input);
        }
        const ArrayKind kind =
            called.arrays.value_or(exercise.calling.arrays.value_or(ArrayKind::lists));
        if (called.language == Language::python &&
            (exercise.calling.is_homework || kind != ArrayKind::lists)) {
            return call_with_named_arguments(exercise, input, kind);
        }
        return definition_of(called.language)
                   .format_call(exercise.signature, input, exercise.precision) +
               '\n';
    } catch (const InputError&) {
        return "";
    }
}

}  // namespace lookback
