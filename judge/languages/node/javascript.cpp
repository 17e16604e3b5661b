#include <fmt/format.h>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/literals.hpp"
#include "judge/languages/node/node.hpp"

namespace lookback {
namespace javascript {
namespace {

void try_readings(const BuildRequest& request, Readings& readings) {
    try_node_readings({request.source}, request, readings);
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    return node_program({source}, settings);
}

std::string starter_code(const Signature& signature) {
    std::string types;
    for (const Argument& argument : signature.arguments) {
        types += fmt::format(" * @param {{{}}} {}\n", node_type(argument), node_variable(argument));
    }
    const auto parameter = [](const Argument& one, std::size_t) { return node_variable(one); };
    return fmt::format("/**\n{} * @returns {{{}}}\n */\nfunction {}({}) {{\n{}    return {};\n}}\n",
                       types, node_type({.axes = signature.result}), camel_case(signature.function),
                       comma_list(signature, parameter), shapes_comment(signature, "    //"),
                       signature.result.empty() ? "0" : "[]");
}

std::string format_call(const Signature& signature, const Input& input, Precision /*precision*/) {
    return call_literal(camel_case(signature.function), signature, input, {.infinity = "Infinity"});
}

constexpr std::string_view sample =
    "const doubled = (values) => values.map((value) => 2 * value);\n";

}  // namespace
}  // namespace javascript

std::string node_variable(const Argument& argument) {
    return variable_name(argument.name,
                         {"arguments", "case", "class", "const", "default", "delete", "eval",
                          "function", "in", "let", "new", "static", "this", "true", "var"});
}

std::string node_type(const Argument& argument) {
    return nested_type("", type_name(argument, {"number", "number", "number", "boolean", "string"}),
                       "[]", argument.axes.size());
}

const LanguageDefinition& javascript_definition() {
    static const LanguageDefinition definition{
        .name = "javascript",
        .title = "JavaScript",
        .endings = {".js", ".mjs", ".cjs"},
        .interpreter = "node",
        .editor_mode = "text/javascript",
        .typical_milliseconds = 100,
        .vocabulary = {.input = {"stdin", "readFileSync ( 0"},
                       .output = {"console . log", "stdout"},
                       .arithmetic = {"exp (", "sqrt (", "+=", "Math ."},
                       .imports = {"import", "from", "require ("},
                       .before_name = {"function", "public", "static"},
                       .after_parameters = {"{", "=>"},
                       .return_type = {":"},
                       .function_value = {"function", "async"},
                       .declaration = {"declare", "export declare"}},
        .find_toolchain = find_node,
        .try_readings = javascript::try_readings,
        .build_program = javascript::build_program,
        .starter_code = javascript::starter_code,
        .format_call = javascript::format_call,
        .samples = {{"", std::string(javascript::sample)}}};
    return definition;
}

}  // namespace lookback
