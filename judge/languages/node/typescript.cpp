// TypeScript is bundled into JavaScript by esbuild, which checks its syntax but not its types.
#include <fmt/format.h>

#include "judge/languages/compilation.hpp"
#include "judge/languages/literals.hpp"
#include "judge/languages/node/node.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace typescript {
namespace {

Toolchain find_esbuild() {
    Toolchain esbuild = find_compiler("esbuild", "esbuild");
    esbuild.environment = {"GOMAXPROCS=1"};
    return esbuild;
}

Toolchain find_toolchain() {
    Toolchain toolchain = find_esbuild();
    toolchain.identity += find_node().identity;
    return toolchain;
}

Compiled bundle(const Source& source, const Containment& containment, bool as_module) {
    Compilation compilation{source.helpers};
    SourceFile& main = compilation.files.emplace_back(source.main);
    // esbuild knows a file's language by its ending alone.
    main.name += main.name.ends_with(".ts") ? "" : ".ts";
    compilation.arguments = {"./" + main.name,
                             "--outfile=" + compiler_output,
                             "--bundle",
                             "--packages=external",
                             "--platform=node",
                             "--target=node18",
                             "--tree-shaking=false",
                             "--sourcemap=inline",
                             "--log-level=error",
                             "--color=false"};
    const std::vector<std::string> script{"--format=cjs", "--log-override:empty-import-meta=error"};
    const std::vector<std::string> module{
        "--format=esm",
        "--banner:js=const require = (await import('module')).createRequire(import.meta.url);"};
    append(compilation.arguments, as_module ? module : script);
    return run_compiler_cached(find_esbuild(), compilation, containment);
}

// Nothing if it does not compile, and then `errors` says why.
std::optional<NodeScript> compile(const Source& source, const Containment& containment,
                                  std::string& errors) {
    // A script starts sooner, but only a module can have `import.meta` or a top-level `await`.
    for (const bool as_module : {false, true}) {
        Compiled compiled = bundle(source, containment, as_module);
        if (compiled.output) {
            const std::string name = source.main.name + (as_module ? ".mjs" : ".cjs");
            return NodeScript{{Language::javascript, {name, std::move(*compiled.output)}}, true};
        }
        errors = replaced(compiled.messages, "✘ [ERROR]", "error:");
        if (compiled.exhausted) {
            return std::nullopt;
        }
    }
    // The errors are the student's only if esbuild works.
    const Compiled empty = bundle({Language::typescript, {"empty.ts", ""}}, containment, false);
    if (!empty.output) {
        throw_compiler_fault(find_esbuild(), empty.messages);
    }
    return std::nullopt;
}

void try_readings(const BuildRequest& request, Readings& readings) {
    std::string errors;
    if (const auto script = compile(request.source, request.settings.containment, errors)) {
        try_node_readings(*script, request, readings);
    } else {
        readings.does_not_compile(errors);
    }
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    std::string errors;
    const auto script = compile(source, settings.containment, errors);
    return script ? node_program(*script, settings) : PlainProgram{.errors = errors};
}

std::string starter_code(const Signature& signature) {
    const auto parameter = [](const Argument& argument, std::size_t) {
        return node_variable(argument) + ": " + node_type(argument);
    };
    return fmt::format("function {}({}): {} {{\n{}    return {};\n}}\n",
                       camel_case(signature.function), comma_list(signature, parameter),
                       node_type({.axes = signature.result}), shapes_comment(signature, "    //"),
                       signature.result.empty() ? "0" : "[]");
}

constexpr std::string_view sample =
    "const doubled = (values: number[]): number[] => values.map((value) => 2 * value);\n";

}  // namespace
}  // namespace typescript

const LanguageDefinition& typescript_definition() {
    static const LanguageDefinition definition{.name = "typescript",
                                               .title = "TypeScript",
                                               .endings = {".ts", ".mts", ".cts"},
                                               .editor_mode = "text/typescript",
                                               .typical_milliseconds = 120,
                                               .vocabulary = javascript_definition().vocabulary,
                                               .find_toolchain = typescript::find_toolchain,
                                               .try_readings = typescript::try_readings,
                                               .build_program = typescript::build_program,
                                               .starter_code = typescript::starter_code,
                                               .format_call = javascript_definition().format_call,
                                               .samples = {{"", std::string(typescript::sample)}}};
    return definition;
}

}  // namespace lookback
