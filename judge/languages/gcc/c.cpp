// C is graded as a program. A file without `main` is given one, if its function is in LeetCode's
// form.
#include <fmt/format.h>

#include <algorithm>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/gcc/c_function.hpp"
#include "judge/languages/gcc/c_sizes.hpp"
#include "judge/languages/gcc/gcc_reading.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {
namespace c {
namespace {

// Whether the file has a function of this name that can be called.
bool try_as_function(const BuildRequest& request, const std::string& name, Readings& readings) {
    const Signature& signature = request.task.signature;
    const auto main = main_calling_c_function(name, signature);
    if (!main) {
        return false;
    }
    Source source = request.source;
    source.main.contents += "\n" + *main;
    GccJob job(std::move(source), request.settings);
    const GccResult built = compile_in_first_dialect(job);
    if (built.failure != GccResult::Failure::none ||
        (!defines_function(request.source, name) && is_library_name(job, name))) {
        return false;
    }
    Reading reading = gcc_reading(job, built, signature);
    reading.notes.push_back(fmt::format(
        "The file has no main, so it was given one that calls {} as LeetCode would.", name));
    readings.attempt(std::move(reading));
    return true;
}

std::vector<std::string> function_names(const GccJob& job, const Signature& signature) {
    for (const CppFunction& function : job.outline.functions) {
        if (same_name(function.name, signature.function)) {
            return {function.name};
        }
    }
    return names_to_try(job, signature);
}

void try_readings(const BuildRequest& request, Readings& readings) {
    GccJob job(request.source, request.settings);
    const GccResult built = compile_in_first_dialect(job);
    if (built.failure == GccResult::Failure::none) {
        readings.attempt(gcc_reading(job, built, request.task.signature));
    } else if (built.failure != GccResult::Failure::linking || job.outline.main() != nullptr) {
        readings.does_not_compile(errors_for_student(job, built));
    } else if (std::ranges::none_of(function_names(job, request.task.signature),
                                    [&](const std::string& name) {
                                        return try_as_function(request, name, readings);
                                    })) {
        readings.does_not_compile(
            "the file has no main. C is graded as a program that reads a case and prints the "
            "result");
    }
}

std::string variable(const std::string& name) {
    return variable_name(name, {"auto", "char", "const", "default", "double", "float", "int",
                                "long", "result", "short", "signed", "switch", "union"});
}

// "double (*keys)[d] = calloc(n, sizeof *keys);"
std::string declaration(const CSizes& sizes, std::string_view type, const std::string& name,
                        const std::vector<Axis>& axes) {
    if (axes.empty()) {
        return fmt::format("    {} {} = 0;\n", type, name);
    }
    std::string declarator = fmt::format(fmt::runtime(axes.size() == 1 ? "*{}" : "(*{})"), name);
    for (const Axis& axis : std::span(axes).subspan(1)) {
        declarator += fmt::format("[{}]", sizes.length(axis));
    }
    return fmt::format("    {} {} = calloc({}, sizeof *{});\n", type, declarator,
                       sizes.length(axes.front()), name);
}

// Loops that run `before` + the entry + ");" for each entry of an array.
std::string for_each_entry(const CSizes& sizes, std::string_view before, std::string entry,
                           const std::vector<Axis>& axes) {
    std::string text;
    std::string indent = "    ";
    for (std::size_t place = 0; place < axes.size(); ++place) {
        text += fmt::format("{0}for (int i{1} = 0; i{1} < {2}; i{1}++)\n", indent, place,
                            sizes.length(axes[place]));
        entry += fmt::format("[i{}]", place);
        indent += "    ";
    }
    return fmt::format("{}{}{}{});\n", text, indent, before, entry);
}

// Statements that declare an argument and read it.
std::string reading(const CSizes& sizes, const Argument& argument) {
    const std::string name = variable(argument.name);
    if (argument.size) {
        const std::string size = sizes.length({argument.size});
        return size == name ? "" : fmt::format("    int {} = {};\n", name, size);
    }
    if (!argument.choices.empty()) {
        return read_c_word(argument, name);
    }
    return declaration(sizes, type_name(argument, {"double", "int", "long long", "int"}), name,
                       argument.axes) +
           for_each_entry(
               sizes,
               fmt::format("scanf(\"{}\", &", type_name(argument, {"%lf", "%d", "%lld", "%d"})),
               name, argument.axes);
}

std::string starter_code(const Signature& signature) {
    const CSizes sizes{signature, variable};
    std::string text = sizes.declarations();
    for (const Argument& argument : signature.arguments) {
        text += reading(sizes, argument);
    }
    return fmt::format(
        R"(#include <math.h>
#include <stdio.h>
#include <stdlib.h>

{}int main(void) {{
{}{}
    // Fill in the result.

{}    return 0;
}}
)",
        shapes_comment(signature, "//"), text,
        declaration(sizes, "double", "result", signature.result),
        for_each_entry(sizes, R"(printf("%.17g\n", )", "result", signature.result));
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
    static const LanguageDefinition definition{
        .name = "c",
        .title = "C",
        .endings = {".c"},
        .editor_mode = "text/x-csrc",
        .typical_milliseconds = 200,
        .vocabulary = definition_of(Language::cpp).vocabulary,
        .find_toolchain = [] { return find_gcc(Language::c); },
        .try_readings = c::try_readings,
        .build_program = build_gcc_program,
        .starter_code = c::starter_code,
        .samples = {{"", std::string(c::sample)}}};
    return definition;
}

}  // namespace lookback
