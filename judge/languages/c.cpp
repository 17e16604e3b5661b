// C is graded as a program. A file without `main` is given one, if its function is in LeetCode's
// form.
#include <fmt/format.h>

#include <algorithm>

#include "judge/languages/c_function.hpp"
#include "judge/languages/gcc.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {
namespace c {
namespace {

Toolchain find_toolchain() {
    return find_gcc("gcc");
}

std::vector<Dialect> dialects() {
    const std::vector<std::string> c17{"-std=gnu17", "-O2"};
    return {
        {c17},
        {c17, {"float.h", "limits.h", "math.h", "stdbool.h", "stdio.h", "stdlib.h", "string.h"}}};
}

// Whether the file has a function that can be called.
bool try_as_function(const BuildRequest& request, const CppOutline& outline, Readings& readings) {
    const Signature& signature = request.task.signature;
    const auto function = std::ranges::find_if(outline.functions, [&](const CppFunction& one) {
        return same_name(one.name, signature.function);
    });
    const auto main = function == outline.functions.end()
                          ? std::nullopt
                          : main_calling_c_function(function->name, signature);
    if (!main) {
        return false;
    }
    Source source = request.source;
    source.main.contents += "\n" + *main;
    GccJob job(find_toolchain(), std::move(source), request.settings);
    const GccResult built = compile_in_first_dialect(job, dialects());
    if (built.failure != GccResult::Failure::none) {
        return false;
    }
    Reading reading = gcc_reading(job, built, signature);
    reading.notes.push_back(
        fmt::format("The file has no main, so it was given one that calls {} as LeetCode would.",
                    function->name));
    readings.attempt(std::move(reading));
    return true;
}

void try_readings(const BuildRequest& request, Readings& readings) {
    GccJob job(find_toolchain(), request.source, request.settings);
    const GccResult built = compile_in_first_dialect(job, dialects());
    if (built.failure == GccResult::Failure::none) {
        readings.attempt(gcc_reading(job, built, request.task.signature));
    } else if (built.failure != GccResult::Failure::linking || job.outline.main() != nullptr) {
        readings.does_not_compile(errors_for_student(job, built));
    } else if (!try_as_function(request, job.outline, readings)) {
        readings.does_not_compile(
            "the file has no main. C is graded as a program that reads a case and prints the "
            "result");
    }
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    return plain_gcc_program({find_toolchain(), source, settings}, dialects());
}

std::string variable(const std::string& name) {
    return variable_name(name, {"auto", "char", "const", "default", "double", "float", "int",
                                "long", "result", "short", "signed", "switch", "union"});
}

// "keys[1000][256]": room for the largest case.
std::string array_declarator(const Signature& signature, std::string name,
                             const std::vector<Axis>& axes) {
    for (const Axis& axis : axes) {
        name += fmt::format("[{}]", axis.size ? signature.sizes[*axis.size].most : axis.constant);
    }
    return name;
}

// Loops that run `before` + the entry + ");" for each entry of an array.
std::string for_each_entry(const Signature& signature, std::string_view before, std::string entry,
                           const std::vector<Axis>& axes) {
    std::string text;
    std::string indent = "    ";
    for (std::size_t place = 0; place < axes.size(); ++place) {
        text += fmt::format("{0}for (int i{1} = 0; i{1} < {2}; i{1}++)\n", indent, place,
                            variable(length_literal(signature, axes[place])));
        entry += fmt::format("[i{}]", place);
        indent += "    ";
    }
    return fmt::format("{}{}{}{});\n", text, indent, before, entry);
}

std::string starter_code(const Signature& signature) {
    std::string variables;
    std::string reading;
    for (const Size& size : signature.sizes) {
        variables += fmt::format("    int {};\n", variable(size.name));
        reading += for_each_entry(signature, "scanf(\"%d\", &", variable(size.name), {});
    }
    for (const Argument& argument : signature.arguments) {
        const bool real = argument.type == NumberType::real;
        const std::string name = variable(argument.name);
        variables += fmt::format("    static {} {};\n", real ? "double" : "int",
                                 array_declarator(signature, name, argument.axes));
        reading += for_each_entry(signature, real ? "scanf(\"%lf\", &" : "scanf(\"%d\", &", name,
                                  argument.axes);
    }
    return fmt::format(
        R"(#include <math.h>
#include <stdio.h>

{}int main(void) {{
{}    static double {};
{}
    // Fill in the result.

{}    return 0;
}}
)",
        shapes_comment(signature, "//"), variables,
        array_declarator(signature, "result", signature.result), reading,
        for_each_entry(signature, R"(printf("%.17g\n", )", "result", signature.result));
}

constexpr std::string_view sample = R"(#include <stdio.h>

int main(void) {
    int n;
    double value;
    scanf("%d", &n);
    while (n-- > 0 && scanf("%lf", &value) == 1) printf("%.17g\n", 2 * value);
    return 0;
}
)";

}  // namespace
}  // namespace c

const LanguageDefinition& c_definition() {
    static const LanguageDefinition definition{.name = "c",
                                               .title = "C",
                                               .endings = {".c"},
                                               .editor_mode = "text/x-csrc",
                                               .typical_milliseconds = 200,
                                               .find_toolchain = c::find_toolchain,
                                               .try_readings = c::try_readings,
                                               .build_program = c::build_program,
                                               .starter_code = c::starter_code,
                                               .samples = {{"", std::string(c::sample)}}};
    return definition;
}

}  // namespace lookback
