#include "judge/languages/definition.hpp"
#include "judge/languages/literals.hpp"

namespace lookback {

const LanguageDefinition& python_definition() {
    static const LanguageDefinition definition{
        .name = "python",
        .title = "Python",
        .endings = {".py", ".py3", ".pyw"},
        .interpreter = "python",
        .file_stem = "solution",
        .editor_mode = "text/x-python",
        .typical_milliseconds = 50,
        .find_toolchain =
            [] {
                return find_runtime("python3", "python3",
                                    {"-c", "import sys; print(sys.executable)"});
            },
        .format_call =
            [](const Signature& signature, const Input& input) {
                return call_literal(signature.function, signature, input);
            }};
    return definition;
}

}  // namespace lookback
