#include "judge/languages/definition.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {

const LanguageDefinition& java_definition() {
    static const LanguageDefinition definition{
        .name = "java",
        .title = "Java",
        .endings = {".java"},
        .interpreter = "",
        .file_stem = "Solution",
        .editor_mode = "text/x-java",
        .typical_milliseconds = 400,
        .find_toolchain = [] { return find_compiler("javac", "default-jdk-headless"); },
        .format_call =
            [](const Signature& signature, const Input& input) {
                return call_literal(signature.function, signature, input);
            }};
    return definition;
}

}  // namespace lookback
