#include <fmt/format.h>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/gcc/cpp_readings.hpp"
#include "judge/languages/gcc/gcc_reading.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace cpp {
namespace {

std::string cpp_type(const Argument& argument, std::string_view vector = "vector",
                     Precision precision = Precision::double_precision) {
    const TypeNames names{real_type(precision), "int", "long long", "bool", "std::string"};
    return nested_type(fmt::format("{}<", vector), type_name(argument, names), ">",
                       argument.axes.size());
}

std::string variable(const Argument& argument) {
    return variable_name(
        argument.name,
        {"auto", "char", "class", "const", "default", "double", "float", "int", "long", "new",
         "operator", "short", "signed", "switch", "template", "this", "union", "vector"});
}

std::string declaration(const Signature& signature) {
    const auto parameter = [](const Argument& argument, std::size_t) {
        return argument.axes.empty()
                   ? fmt::format("{} {}", cpp_type(argument), variable(argument))
                   : fmt::format("const {}& {}", cpp_type(argument), variable(argument));
    };
    return fmt::format("{} {}({})", cpp_type({.axes = signature.result}), signature.function,
                       comma_list(signature, parameter));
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
std::string format_call(const Signature& signature, const Input& input, Precision precision) {
    std::string text;
    std::vector<std::string> names;
    for (const Argument& argument : signature.arguments) {
        text += fmt::format("{} {} = {};\n", cpp_type(argument, "std::vector", precision),
                            variable(argument),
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
    static const LanguageDefinition definition{
        .name = "cpp",
        .title = "C++",
        .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
        .editor_mode = "text/x-c++src",
        .typical_milliseconds = 180,
        .vocabulary = {.input = {"stdin", "cin >>", "cin &gt;", "std :: cin", "scanf", "fscanf"},
                       .output = {"printf", "fprintf", "stdout", "cout"},
                       .arithmetic = {"exp (", "expf (", "sqrt (", "sqrtf (", "pow (", "+="},
                       .imports = {"# include"},
                       .after_parameters = {"{", "const {", "const noexcept", "const ->",
                                            "noexcept", "->"},
                       .function_value = {"[ ]", "[ & ]"},
                       .declaration = {"#"}},
        .find_toolchain = [] { return find_gcc(Language::cpp); },
        .try_readings = cpp::try_readings,
        .build_program = build_gcc_program,
        .starter_code = cpp::starter_code,
        .format_call = cpp::format_call,
        .samples = {{"", std::string(cpp::sample)}}};
    return definition;
}

}  // namespace lookback
