#include <fmt/format.h>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/gcc/cpp_readings.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace cpp {
namespace {

Toolchain find_gxx() {
    return find_gcc("g++");
}

std::string cpp_type(const Argument& argument, std::string_view vector) {
    return nested_type(fmt::format("{}<", vector),
                       type_name(argument, {"double", "int", "long long", "bool", "std::string"}),
                       ">", argument.axes.size());
}

std::string variable(const Argument& argument) {
    return variable_name(
        argument.name,
        {"auto", "char", "class", "const", "default", "double", "float", "int", "long", "new",
         "operator", "short", "signed", "switch", "template", "this", "union", "vector"});
}

std::string declaration(const Signature& signature) {
    std::vector<std::string> parameters;
    for (const Argument& argument : signature.arguments) {
        const std::string type = cpp_type(argument, "vector");
        parameters.push_back(argument.axes.empty()
                                 ? fmt::format("{} {}", type, variable(argument))
                                 : fmt::format("const {}& {}", type, variable(argument)));
    }
    return fmt::format("{} {}({})", cpp_type({.axes = signature.result}, "vector"),
                       signature.function, fmt::join(parameters, ", "));
}

void try_readings(const BuildRequest& request, Readings& readings) {
    // The ending .C means C++, but may also be a C file's from a system that ignores letter case.
    if (!try_cpp_readings(request, declaration(request.task.signature), readings) &&
        request.source.main.name.ends_with(".C")) {
        Source as_c = request.source;
        as_c.language = Language::c;
        definition_of(Language::c).try_readings({as_c, request.task, request.settings}, readings);
    }
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const GccJob job(find_gxx(), source, settings);
    return plain_gcc_program(job, cpp_dialects(job.outline));
}

std::string starter_code(const Signature& signature) {
    return fmt::format(R"(#include <algorithm>
#include <cmath>
{}#include <vector>

using std::vector;

{}{} {{
    return {{}};
}}
)",
                       contains(declaration(signature), "std::string") ? "#include <string>\n" : "",
                       shapes_comment(signature, "//"), declaration(signature));
}

// The arguments are named, because a parameter may be a reference that no temporary binds to.
std::string format_call(const Signature& signature, const Input& input) {
    std::string text;
    std::vector<std::string> names;
    for (const Argument& argument : signature.arguments) {
        text += fmt::format("{} {} = {};\n", cpp_type(argument, "std::vector"), variable(argument),
                            argument_literal(signature, input, names.size(), {"{", "}"}));
        names.push_back(variable(argument));
    }
    return text + fmt::format("{}({});", signature.function, fmt::join(names, ", "));
}

constexpr std::string_view sample = R"(#include <vector>

std::vector<double> doubled(std::vector<double> values) {
    for (double& value : values) value *= 2;
    return values;
}
)";

}  // namespace
}  // namespace cpp

const LanguageDefinition& cpp_definition() {
    static const LanguageDefinition definition{.name = "cpp",
                                               .title = "C++",
                                               .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
                                               .editor_mode = "text/x-c++src",
                                               .typical_milliseconds = 180,
                                               .find_toolchain = cpp::find_gxx,
                                               .try_readings = cpp::try_readings,
                                               .build_program = cpp::build_program,
                                               .starter_code = cpp::starter_code,
                                               .format_call = cpp::format_call,
                                               .samples = {{"", std::string(cpp::sample)}}};
    return definition;
}

}  // namespace lookback
