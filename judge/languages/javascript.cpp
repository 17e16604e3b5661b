#include "judge/languages/definition.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {

const LanguageDefinition& javascript_definition() {
    static const LanguageDefinition definition{
        .name = "javascript",
        .title = "JavaScript",
        .endings = {".js", ".mjs", ".cjs"},
        .interpreter = "node",
        .file_stem = "solution",
        .editor_mode = "text/javascript",
        .typical_milliseconds = 60,
        .find_toolchain =
            [] {
                return find_runtime("node", "nodejs", {"-p", "process.execPath"});
            },
        .format_call =
            [](const Signature& signature, const Input& input) {
                return call_literal(signature.function, signature, input);
            }};
    return definition;
}

}  // namespace lookback
