#include <fmt/format.h>

#include "judge/languages/definition.hpp"
#include "judge/languages/literals.hpp"
#include "judge/languages/python/python_imports.hpp"
#include "judge/languages/python/python_launch.hpp"
#include "judge/languages/python/python_search.hpp"
#include "judge/languages/python/python_starter.hpp"

namespace lookback {
namespace python {
namespace {

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const auto modules = imported_modules(source);
    return {launch_driver(source, find_interpreter(modules), modules, "program", {},
                          settings.containment)};
}

std::string starter_code(const Signature& signature) {
    return starter_imports(ArrayKind::lists) + starter_stub(signature, ArrayKind::lists);
}

Sample sample(std::string title, std::string_view imports, std::string_view result) {
    return {std::move(title),
            fmt::format("{}\n\ndef doubled(values):\n    return {}\n", imports, result)};
}

constexpr std::string_view plain_result = "[2 * value for value in values]";

std::vector<Sample> samples() {
    return {sample("", "", plain_result),
            sample("NumPy", "import numpy", "numpy.eye(3) @ numpy.array(values) * 2"),
            sample("SciPy", "import scipy.linalg",
                   "scipy.linalg.solve(scipy.linalg.circulant([0.5, 0, 0]), values)"),
            sample("pandas", "import pandas", "pandas.Series(values) * 2"),
            sample("Matplotlib", "import matplotlib.pyplot as plt",
                   "plt.plot(values)[0].get_ydata() * 2"),
            sample("scikit-learn", "from sklearn.metrics.pairwise import linear_kernel",
                   "linear_kernel([[2.0]], [[value] for value in values])[0]"),
            sample("PyTorch", "import torch",
                   "torch.eye(3).double() @ torch.tensor(values, dtype=torch.float64) * 2")};
}

Sample sample_with_package(std::string_view package) {
    return sample(std::string(package), fmt::format("import {} as package", package),
                  fmt::format("package and {}", plain_result));
}

}  // namespace
}  // namespace python

const LanguageDefinition& python_definition() {
    static const LanguageDefinition definition{
        .name = "python",
        .title = "Python",
        .endings = {".py", ".py3", ".pyw"},
        .interpreter = "python",
        .editor_mode = "text/x-python",
        .typical_milliseconds = 50,
        .vocabulary = {.input = {"stdin", "input ( )", "open ( 0", "fileinput"},
                       .output = {"print", "stdout"},
                       .arithmetic = {"exp (", "sqrt (", "pow (", "sum (", "fsum (", "+=", "math .",
                                      "np .", "torch ."},
                       .imports = {"import", "from"},
                       .before_name = {"def", "class"},
                       .function_value = {"lambda"},
                       .comments = Vocabulary::Comments::hashes},
        .find_toolchain = [] { return python::find_interpreter({}).toolchain; },
        .toolchain_for =
            [](const Source& source) {
                return python::find_interpreter(python::imported_modules(source)).toolchain;
            },
        .try_readings = python::try_readings,
        .build_program = python::build_program,
        .starter_code = python::starter_code,
        .format_call =
            [](const Signature& signature, const Input& input, Precision /*precision*/) {
                return call_literal(
                    signature.function, signature, input,
                    {.truth = "True", .falsehood = "False", .infinity = "float(\"inf\")"});
            },
        .samples = python::samples(),
        .sample_with_package = python::sample_with_package};
    return definition;
}

}  // namespace lookback
