#include <fmt/format.h>

#include <algorithm>

#include "judge/languages/definition.hpp"
#include "judge/languages/entry_type.hpp"
#include "judge/languages/java/java_compiler.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/lists.hpp"

namespace lookback {
namespace java {
namespace {

// Each method that is tried costs a start of the JVM.
constexpr int most_methods_tried = 8;

std::string type_of(const Argument& argument) {
    return nested_type("", type_name(argument, {"double", "int", "long", "boolean", "String"}),
                       "[]", argument.axes.size());
}

// "double[] softmax(double[] scores)"
std::string heading(const Signature& signature) {
    const auto parameter = [](const Argument& argument, std::size_t) {
        return type_of(argument) + " " +
               variable_name(argument.name,
                             {"case", "char", "class", "const", "default", "double", "final",
                              "float", "int", "long", "new", "short", "true"});
    };
    return fmt::format("{} {}({})", type_of({.axes = signature.result}),
                       camel_case(signature.function), comma_list(signature, parameter));
}

// `arguments` start with the name of one of the judge's own classes.
Launch launch_classes(const JavaClasses& classes, const BuildSettings& settings,
                      const std::vector<std::string>& arguments) {
    Launch launch = launch_java(settings.limits, settings.containment, arguments);
    append(launch.files, classes.files);
    return launch;
}

void try_readings(const BuildRequest& request, Readings& readings) {
    const JavaClasses classes = compile_java(request.source, request.settings.containment);
    if (classes.errors) {
        readings.does_not_compile(*classes.errors);
        return;
    }
    const auto attempt = [&](Form form, const std::vector<std::string>& arguments) {
        return readings.attempt(
            {form, launch_classes(classes, request.settings, arguments), classes.notes});
    };
    const auto call = [&](int place) {
        const Signature& signature = request.task.signature;
        std::vector<std::string> arguments{"Driver", classes.names, std::to_string(place),
                                           signature.function};
        for (const Argument& argument : signature.arguments) {
            arguments.push_back(fmt::format("{} {} {}", argument.axes.size(),
                                            type_name(argument, driver_type_names),
                                            fmt::join(argument.choices, " ")));
        }
        return attempt(Form::function, arguments);
    };
    const Attempt first = call(0);
    if (first.loaded.no_function == "") {
        readings.no_function(first.loaded.found,
                             "One that would fit is " + heading(request.task.signature) + ".");
    }
    bool right = first.right();
    for (int place = 1; !right && place < std::min(first.facts.named, most_methods_tried);
         ++place) {
        right = call(place).right();
    }
    const std::vector<std::string>& mains = first.facts.mains;
    for (int place = 0; !right && place < std::ssize(mains) && place < most_methods_tried;
         ++place) {
        right = attempt(Form::program, {"Launcher", mains[place]}).right();
    }
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const JavaClasses classes = compile_java(source, settings.containment);
    if (classes.errors) {
        return {.errors = *classes.errors};
    }
    return {launch_classes(classes, settings, {"Launcher", classes.names})};
}

std::string starter_code(const Signature& signature) {
    const std::size_t axes = signature.result.size();
    return fmt::format("class Solution {{\n    public {} {{\n{}        return {};\n    }}\n}}\n",
                       heading(signature), shapes_comment(signature, "        //"),
                       axes == 0 ? "0" : nested_type("", "new double", "[0]", axes));
}

// "{1, 2}" becomes "{1L, 2L}".
std::string with_long_suffixes(std::string_view literal) {
    std::string text;
    for (std::size_t place = 0; place < literal.size(); ++place) {
        const auto is_digit = [&](std::size_t at) {
            return at < literal.size() && literal[at] >= '0' && literal[at] <= '9';
        };
        text += literal[place];
        text += is_digit(place) && !is_digit(place + 1) ? "L" : "";
    }
    return text;
}

std::string format_call(const Signature& signature, const Input& input, Precision /*precision*/) {
    const auto value = [&](const Argument& argument, std::size_t place) {
        const std::string literal =
            argument_literal(signature, input, place,
                             {.open = "{", .close = "}", .infinity = "Double.POSITIVE_INFINITY"});
        return (argument.axes.empty() ? "" : "new " + type_of(argument)) +
               (entry_type(argument) == EntryType::wide_integer ? with_long_suffixes(literal)
                                                                : literal);
    };
    return fmt::format("new Solution().{}({});", camel_case(signature.function),
                       comma_list(signature, value));
}

constexpr std::string_view sample = R"(class Solution {
    double[] doubled(double[] values) {
        for (int i = 0; i < values.length; i++) values[i] *= 2;
        return values;
    }
}
)";

}  // namespace
}  // namespace java

const LanguageDefinition& java_definition() {
    static const LanguageDefinition definition{.name = "java",
                                               .title = "Java",
                                               .endings = {".java"},
                                               .file_stem = "Solution",
                                               .editor_mode = "text/x-java",
                                               .typical_milliseconds = 250,
                                               .vocabulary = {.input = {"System . in"},
                                                              .output = {"System . out"},
                                                              .arithmetic = {"+=", "Math ."},
                                                              .imports = {"import"},
                                                              .after_parameters = {"{", "throws"}},
                                               .find_toolchain = find_jdk,
                                               .try_readings = java::try_readings,
                                               .build_program = java::build_program,
                                               .starter_code = java::starter_code,
                                               .format_call = java::format_call,
                                               .samples = {{"", std::string(java::sample)}}};
    return definition;
}

}  // namespace lookback
