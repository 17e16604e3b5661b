#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "judge/languages/definition.hpp"
#include "judge/languages/java_compiler.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {
namespace java {
namespace {

// Each method that is tried costs a start of the JVM.
constexpr std::ptrdiff_t most_methods_tried = 8;

bool needs_long(const Argument& argument) {
    return argument.type == NumberType::integer &&
           std::max(-argument.low, argument.high) > std::numeric_limits<int>::max();
}

std::string type_of(const Argument& argument) {
    const char* whole = needs_long(argument) ? "long" : "int";
    return nested_type("", argument.type == NumberType::real ? "double" : whole, "[]",
                       argument.axes.size());
}

// "double[] softmax(double[] scores)"
std::string heading(const Signature& signature) {
    std::vector<std::string> parameters;
    for (const Argument& argument : signature.arguments) {
        parameters.push_back(type_of(argument) + " " +
                             variable_name(argument.name, {"case", "char", "class", "const",
                                                           "default", "double", "final", "float",
                                                           "int", "long", "new", "short", "true"}));
    }
    return fmt::format("{} {}({})", nested_type("", "double", "[]", signature.result.size()),
                       camel_case(signature.function), fmt::join(parameters, ", "));
}

// `arguments` start with the name of one of the judge's own classes.
Launch launch_classes(const JavaClasses& classes, const BuildSettings& settings,
                      const std::vector<std::string>& arguments) {
    Launch launch = launch_java(settings.limits, settings.containment, arguments);
    launch.files.insert(launch.files.end(), classes.files.begin(), classes.files.end());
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
    const auto call = [&](std::ptrdiff_t place) {
        return attempt(Form::function, {"Driver", classes.names, describe(request.task.signature),
                                        std::to_string(place)});
    };
    const Attempt first = call(0);
    if (first.loaded.no_function == "") {
        readings.no_function(first.loaded.found,
                             "One that would fit is " + heading(request.task.signature) + ".");
    }
    const std::vector<std::string>& facts = first.loaded.facts;
    const std::ptrdiff_t methods = std::min(std::ranges::count(facts, "named"), most_methods_tried);
    bool right = first.right();
    for (std::ptrdiff_t place = 1; !right && place < methods; ++place) {
        right = call(place).right();
    }
    constexpr std::string_view main_fact = "main ";
    std::ptrdiff_t mains = 0;
    for (const std::string& fact : facts) {
        if (!right && fact.starts_with(main_fact) && mains++ < most_methods_tried) {
            right = attempt(Form::program, {"Launcher", fact.substr(main_fact.size())}).right();
        }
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

std::string format_call(const Signature& signature, const Input& input) {
    std::vector<std::string> values;
    for (const Argument& argument : signature.arguments) {
        const std::string literal = argument_literal(signature, input, values.size(), {"{", "}"});
        values.push_back((argument.axes.empty() ? "" : "new " + type_of(argument)) +
                         (needs_long(argument) ? with_long_suffixes(literal) : literal));
    }
    return fmt::format("new Solution().{}({});", camel_case(signature.function),
                       fmt::join(values, ", "));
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
                                               .find_toolchain = find_jdk,
                                               .try_readings = java::try_readings,
                                               .build_program = java::build_program,
                                               .starter_code = java::starter_code,
                                               .format_call = java::format_call,
                                               .samples = {{"", std::string(java::sample)}}};
    return definition;
}

}  // namespace lookback
