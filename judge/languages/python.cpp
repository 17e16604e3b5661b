// Python's readings, in order: each function with the wanted name, with its arguments as annotated,
// as lists, as arrays and as tensors, and then by name; the file as a program; and, if no function
// has the name, each other function. A file that fails for want of an import is first loaded again
// with the common ones. drivers/lookback_driver finds the functions, and reports them as facts.
#include <fmt/format.h>

#include <charconv>

#include "judge/languages/definition.hpp"
#include "judge/languages/literals.hpp"
#include "judge/languages/python_imports.hpp"
#include "judge/languages/python_launch.hpp"

namespace lookback {
namespace python {
namespace {

// Each costs a process, and a file can define any number of functions.
constexpr int most_named_functions = 6;
constexpr int most_other_functions = 12;
constexpr std::size_t most_skipped_statements = 3;

// The driver gives up on a slow statement after one time limit, and needs time to go on from there.
constexpr double load_time_factor = 2;
constexpr double least_load_seconds = 1;

// The rest of the fact that starts with `name`.
std::string fact(const Attempt& attempt, const std::string& name) {
    for (const std::string& one : attempt.loaded.facts) {
        if (one.starts_with(name + " ")) {
            return one.substr(name.size() + 1);
        }
    }
    return {};
}

int number_fact(const Attempt& attempt, const std::string& name, int otherwise = 0) {
    const std::string text = fact(attempt, name);
    std::from_chars(text.data(), text.data() + text.size(), otherwise);
    return otherwise;
}

class Search {
public:
    Search(const BuildRequest& request, Readings& readings)
        : request_(request),
          readings_(readings),
          modules_(imported_modules(request.source)),
          interpreter_(find_interpreter(modules_)) {}

    void run() {
        const Attempt plain = load_with_imports_if_needed();
        if (plain.right() || plain.loaded.syntax_error) {
            return;
        }
        const int named = std::min(number_fact(plain, "named"), most_named_functions);
        for (int index = 0; index < named; ++index) {
            const std::string choice = fmt::format("named {}", index);
            if (try_orders(choice, index == 0 ? plain : call(choice, first_style()), false)) {
                return;
            }
        }
        // A file of definitions alone does nothing as a program, and an endless function is as
        // endless there.
        const bool may_be_program = !fact(plain, "script").empty() && plain.verdict != Verdict::TLE;
        if ((named == 0 || may_be_program) && run_as_program(plain)) {
            return;
        }
        const int others = std::min(number_fact(plain, "others"), most_other_functions);
        for (int index = 0; named == 0 && index < others; ++index) {
            const std::string choice = fmt::format("other {}", index);
            const Attempt guess = call(choice, first_style(), true);
            if (try_orders(choice, guess, true) || guess.verdict == Verdict::TLE) {
                return;
            }
            // Whether it is right depends on the missing package, so let that be known.
            if (guess.verdict == Verdict::JE) {
                call(choice, first_style());
            }
        }
    }

private:
    bool imports(const std::string& module) const { return modules_.contains(module); }

    // A reference is checked against nothing, and on lists `x * 2` would pass for an answer.
    std::string first_style() const {
        const bool reference = !request_.task.examples.front().expected;
        return reference && imports("torch")                         ? "annotated tensors"
               : reference && (imports("numpy") || imports("scipy")) ? "annotated arrays"
                                                                     : "annotated lists";
    }

    // The driver steps over most demo code. A statement that ends the process is skipped in the
    // next.
    Attempt load_and_call() {
        while (true) {
            Attempt attempt = call("named 0", first_style());
            const int statement = number_fact(attempt, "statement", -1);
            if (attempt.reach != Reach::did_not_load || statement < 0 ||
                skipped_.size() == most_skipped_statements) {
                return attempt;
            }
            skipped_.push_back(statement);
        }
    }

    Attempt load_with_imports_if_needed() {
        Attempt as_written = load_and_call();
        const bool failed =
            as_written.verdict == Verdict::RE || as_written.reach == Reach::no_function;
        if (!failed || number_fact(as_written, "unimported") == 0) {
            return as_written;
        }
        supplies_imports_ = true;
        Attempt supplied = load_and_call();
        supplies_imports_ = supplied.right() || number_fact(supplied, "supplied") > 0;
        return supplies_imports_ ? supplied : as_written;
    }

    // Whether the function is right with its arguments in the signature's order, or else by name.
    bool try_orders(const std::string& choice, const Attempt& first, bool guess) {
        if (try_styles(choice, first, guess)) {
            return true;
        }
        const std::string by_name = choice + " by-name";
        return number_fact(first, "other_order") > 0 &&
               try_styles(by_name, call(by_name, first_style(), guess), guess);
    }

    // Whether `first` or another style of arguments is right.
    bool try_styles(const std::string& choice, const Attempt& first, bool guess) {
        if (first.right() || first.verdict == Verdict::TLE || !first.loaded.ready) {
            return first.right();
        }
        // `keys @ query` needs no import, but raises at once on lists.
        const bool raised_at_once = first.verdict == Verdict::RE && first.examples_passed == 0;
        const bool may_take_arrays = imports("numpy") || imports("scipy") || imports("sklearn") ||
                                     imports("torch") || raised_at_once;
        for (const auto& [style, possible] : {std::pair("lists", true),
                                              {"arrays", may_take_arrays},
                                              {"tensors", imports("torch")}}) {
            if (possible && fact(first, "style") != style && call(choice, style, guess).right()) {
                return true;
            }
        }
        return false;
    }

    Attempt call(const std::string& choice, const std::string& style, bool guess = false) {
        std::set<std::string> modules = modules_;
        const bool needs_numpy = style.ends_with("arrays");
        const Interpreter interpreter = needs_numpy && modules.insert("numpy").second
                                            ? find_interpreter(modules)
                                            : interpreter_;
        if (style == "arrays" && !interpreter.has("numpy")) {
            return {};
        }
        const double seconds = std::max(request_.settings.limits.cpu_seconds, least_load_seconds);
        Launch launch = launch_driver(request_.source, interpreter, modules, Form::function,
                                      {describe(request_.task.signature), fmt::to_string(seconds),
                                       choice, style, fmt::to_string(fmt::join(skipped_, " ")),
                                       supplies_imports_ ? "supplied" : "as-written"},
                                      request_.settings.containment);
        launch.invocation.load_time_factor = load_time_factor;
        return readings_.attempt({.launch = std::move(launch), .only_if_right = guess});
    }

    bool run_as_program(const Attempt& plain) {
        const Source& source = request_.source;
        const bool may_read = number_fact(plain, "may_read_input") > 0 || !source.helpers.empty();
        Launch launch = launch_driver(source, interpreter_, modules_, Form::program, {},
                                      request_.settings.containment);
        if (may_read) {
            add_bytecode(launch, source, interpreter_, request_.settings.limits);
        }
        // A missing package stops a program at its import. That must not turn a function's own
        // failure into JE, if the function answers without it or the file cannot be a program.
        const bool lacks_unused_package =
            number_fact(plain, "missing") > 0 && (plain.reach == Reach::wrong_numbers || !may_read);
        return readings_
            .attempt({.form = Form::program,
                      .launch = std::move(launch),
                      .only_if_right = lacks_unused_package})
            .right();
    }

    const BuildRequest& request_;
    Readings& readings_;
    std::set<std::string> modules_;
    Interpreter interpreter_;
    std::vector<int> skipped_;
    bool supplies_imports_ = false;
};

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const auto modules = imported_modules(source);
    return {launch_driver(source, find_interpreter(modules), modules, Form::program, {},
                          settings.containment)};
}

std::string starter_code(const Signature& signature) {
    const auto type = [](bool real, std::size_t axes) {
        return nested_type("list[", real ? "float" : "int", "]", axes);
    };
    std::vector<std::string> parameters;
    for (const Argument& argument : signature.arguments) {
        const std::string name = variable_name(
            argument.name, {"and",      "as",   "assert",   "async", "await",  "break",  "class",
                            "continue", "def",  "del",      "elif",  "else",   "except", "finally",
                            "for",      "from", "global",   "if",    "import", "in",     "is",
                            "lambda",   "math", "nonlocal", "not",   "or",     "pass",   "raise",
                            "return",   "try",  "while",    "with",  "yield"});
        parameters.push_back(name + ": " +
                             type(argument.type == NumberType::real, argument.axes.size()));
    }
    return fmt::format("import math\n\n\n{}def {}({}) -> {}:\n    return {}\n",
                       shapes_comment(signature, "#"), snake_case(signature.function),
                       fmt::join(parameters, ", "), type(true, signature.result.size()),
                       signature.result.empty() ? "0.0" : "[]");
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
        .find_toolchain = [] { return python::find_interpreter({}).toolchain; },
        .toolchain_for =
            [](const Source& source) {
                return python::find_interpreter(python::imported_modules(source)).toolchain;
            },
        .try_readings = [](const BuildRequest& request,
                           Readings& readings) { python::Search(request, readings).run(); },
        .build_program = python::build_program,
        .starter_code = python::starter_code,
        .format_call =
            [](const Signature& signature, const Input& input) {
                return call_literal(signature.function, signature, input);
            },
        .samples = python::samples(),
        .sample_with_package = python::sample_with_package};
    return definition;
}

}  // namespace lookback
