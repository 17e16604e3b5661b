#include <fmt/format.h>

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
    std::vector<std::string> names;
    for (const Argument& argument : signature.arguments) {
        names.push_back(node_variable(argument.name));
        types += fmt::format(" * @param {{{}}} {}\n", node_type(argument), names.back());
    }
    return fmt::format("/**\n{} * @returns {{{}}}\n */\nfunction {}({}) {{\n{}    return {};\n}}\n",
                       types, nested_type("", "number", "[]", signature.result.size()),
                       camel_case(signature.function), fmt::join(names, ", "),
                       shapes_comment(signature, "    //"), signature.result.empty() ? "0" : "[]");
}

constexpr std::string_view sample =
    "const doubled = (values) => values.map((value) => 2 * value);\n";

}  // namespace
}  // namespace javascript

const LanguageDefinition& javascript_definition() {
    static const LanguageDefinition definition{.name = "javascript",
                                               .title = "JavaScript",
                                               .endings = {".js", ".mjs", ".cjs"},
                                               .interpreter = "node",
                                               .editor_mode = "text/javascript",
                                               .typical_milliseconds = 100,
                                               .find_toolchain = find_node,
                                               .try_readings = javascript::try_readings,
                                               .build_program = javascript::build_program,
                                               .starter_code = javascript::starter_code,
                                               .format_call = format_node_call,
                                               .samples = {{"", std::string(javascript::sample)}}};
    return definition;
}

}  // namespace lookback
