#include "judge/languages/python/python_starter.hpp"

#include <fmt/format.h>

#include <vector>

#include "judge/languages/literals.hpp"
#include "judge/support/words.hpp"

namespace lookback::python {
namespace {

std::string annotation(NumberType type, std::size_t axes, ArrayKind kind) {
    if (axes > 0 && kind != ArrayKind::lists) {
        return kind == ArrayKind::numpy ? "np.ndarray" : "torch.Tensor";
    }
    const std::string_view entry = type == NumberType::real      ? "float"
                                   : type == NumberType::boolean ? "bool"
                                   : type == NumberType::choice  ? "str"
                                                                 : "int";
    return nested_type("list[", entry, "]", axes);
}

}  // namespace

std::string starter_imports(ArrayKind kind) {
    return kind == ArrayKind::lists   ? "import math\n\n\n"
           : kind == ArrayKind::numpy ? "import numpy as np\n\n\n"
                                      : "import torch\n\n\n";
}

std::string starter_stub(const Signature& signature, ArrayKind kind) {
    std::vector<std::string> parameters;
    for (const Argument& argument : signature.arguments) {
        const std::string name = variable_name(
            argument.name, {"and",      "as",   "assert",   "async", "await",  "break",  "class",
                            "continue", "def",  "del",      "elif",  "else",   "except", "finally",
                            "for",      "from", "global",   "if",    "import", "in",     "is",
                            "lambda",   "math", "nonlocal", "not",   "or",     "pass",   "raise",
                            "return",   "try",  "while",    "with",  "yield"});
        parameters.push_back(name + ": " + annotation(argument.type, argument.axes.size(), kind));
    }
    const std::size_t axes = signature.result.size();
    const bool is_free = signature.has_free_result;
    return fmt::format("{}def {}({}){}:\n    {}\n", shapes_comment(signature, "#"),
                       snake_case(signature.function), fmt::join(parameters, ", "),
                       is_free ? "" : " -> " + annotation(NumberType::real, axes, kind),
                       is_free || (axes > 0 && kind != ArrayKind::lists)
                           ? "raise NotImplementedError"
                       : axes == 0 ? "return 0.0"
                                   : "return []");
}

}  // namespace lookback::python
