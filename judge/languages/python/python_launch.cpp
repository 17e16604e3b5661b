#include "judge/languages/python/python_launch.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "judge/languages/python/python_driver.hpp"
#include "judge/languages/python/python_imports.hpp"
#include "judge/support/words.hpp"

namespace lookback::python {
namespace {

// No file of a submission starts with a dot.
constexpr std::string_view bytecode_file = ".bytecode";

// The driver gives up on a slow statement after one time limit, and needs time to go on from there.
constexpr double time_limits_for_loading = 2;

// With -c, the first entry of sys.path would be the scratch folder.
constexpr std::string_view bootstrap =
    "import os, sys; sys.path[0] = os.path.abspath('.lookback'); "
    "from lookback_driver.start import main; main()";

// A fork server imports outside the sandbox, so a student's file may only choose among these. The
// child imports any others. `import torch` brings the parts of it that people use.
bool is_large_library(std::string_view module) {
    return is_one_of(module, {"matplotlib",
                              "matplotlib.pyplot",
                              "numpy",
                              "numpy.typing",
                              "pandas",
                              "scipy",
                              "scipy.linalg",
                              "scipy.optimize",
                              "scipy.signal",
                              "scipy.sparse",
                              "scipy.spatial",
                              "scipy.special",
                              "scipy.stats",
                              "seaborn",
                              "sklearn",
                              "sklearn.metrics",
                              "sklearn.preprocessing",
                              "sympy",
                              "torch",
                              "torch.compile",
                              "torch.optim"});
}

// Worth a server only for a program, which would import them again for each case.
bool is_slow_standard_module(std::string_view module) {
    return is_one_of(module, {"collections", "dataclasses", "decimal", "fractions", "functools",
                              "json", "random", "re", "statistics", "threading", "typing"});
}

std::set<std::string> modules_for_server(const std::set<std::string>& modules,
                                         const Interpreter& interpreter, std::string_view task) {
    std::set<std::string> chosen;
    for (const std::string& module : modules) {
        if (is_large_library(module) && interpreter.has(package_of(module))) {
            chosen.insert(module);
        }
    }
    // Nearly every use of SciPy loads these two, so one server does for them all.
    if (chosen.contains("scipy")) {
        chosen.insert({"scipy.linalg", "scipy.special"});
    }
    // The first figure would import this in each child.
    if (chosen.contains("matplotlib.pyplot")) {
        chosen.insert("matplotlib.backends.backend_agg");
    }
    // The others import NumPy themselves, so one server does for files with it and without.
    if (chosen.size() > 1 && !chosen.contains("sympy")) {
        chosen.erase("numpy");
    }
    if (chosen.empty() && task == "program") {
        std::ranges::copy_if(modules, std::inserter(chosen, chosen.end()), is_slow_standard_module);
    }
    return chosen;
}

bool can_fork(const Interpreter& interpreter) {
    const char* wanted = std::getenv("LOOKBACK_WARM_PYTHON");
    // A forked child needs ctypes to confine itself, and some builds of Python lack it.
    return (wanted == nullptr || std::string_view(wanted) != "0") && interpreter.has("_ctypes");
}

std::shared_ptr<const ForkServerRecipe> server_recipe(const Toolchain& toolchain,
                                                      const std::set<std::string>& modules) {
    ForkServerRecipe recipe{.arguments = {toolchain.program, "-Bc", std::string(bootstrap),
                                          "fork-server", fmt::to_string(fmt::join(modules, ","))},
                            .environment = toolchain.environment,
                            .identity = toolchain.identity};
    for (const SourceFile& file : driver_package(toolchain)) {
        recipe.files.emplace(file.name, file.contents);
    }
    return std::make_shared<const ForkServerRecipe>(std::move(recipe));
}

// `arguments` are those of start.py, and `warm` is what the fork server imports.
Launch launch_task(const Source& source, const Interpreter& interpreter,
                   std::vector<std::string> arguments, const std::set<std::string>& warm,
                   const Containment& containment) {
    const bool forks = can_fork(interpreter);
    if (!forks) {
        arguments.insert(arguments.begin(), {"-Bc", std::string(bootstrap)});
    }
    Launch launch = launch_source(source, interpreter.toolchain, arguments, containment);
    launch.invocation.prepares = true;
    launch.invocation.load_time_factor = time_limits_for_loading;
    if (forks) {
        launch.invocation.fork_server = server_recipe(interpreter.toolchain, warm);
    } else {
        std::ranges::copy(driver_package(interpreter.toolchain), std::back_inserter(launch.files));
    }
    return launch;
}

}  // namespace

Launch launch_driver(const Source& source, const Interpreter& interpreter,
                     const std::set<std::string>& modules, std::string_view task,
                     const std::vector<std::string>& arguments, const Containment& containment) {
    std::vector<std::string> libraries;
    std::ranges::copy_if(modules, std::back_inserter(libraries), [&](const std::string& module) {
        const std::string package = package_of(module);
        return interpreter.packages.contains(package) &&
               !interpreter.standard_modules.contains(package);
    });
    std::vector<std::string> all{std::string(task), fmt::to_string(fmt::join(libraries, ",")),
                                 source.main.name};
    all.insert(all.end(), arguments.begin(), arguments.end());
    return launch_task(source, interpreter, std::move(all),
                       modules_for_server(modules, interpreter, task), containment);
}

void add_bytecode(Launch& program, const Source& source, const Interpreter& interpreter,
                  const Limits& limits) {
    const Launch compiler = launch_task(source, interpreter, {"compile", "", source.main.name}, {},
                                        program.containment);
    const auto sandbox = compiler.open(limits);
    if (sandbox->run(compiler.invocation, make_sealed_file("")).succeeded() &&
        sandbox->output().size() > 0) {
        program.files.push_back(
            {std::string(bytecode_file), sandbox->output().read_at(0, limits.output_bytes)});
    }
}

}  // namespace lookback::python
