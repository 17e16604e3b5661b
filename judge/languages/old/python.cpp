#include <algorithm>

#include "judge/languages/old/builders.hpp"
#include "judge/support/text.hpp"

namespace lookback::old {
namespace {

constexpr std::string_view python_driver = ".lookback-driver.py";

// Taking the interpreter down is a seventh of a short run. Threads and exit handlers need it.
constexpr std::string_view leave_at_once = R"(

import posix, sys
if not {"atexit", "threading"} & sys.modules.keys():
    sys.stdout.flush()
    posix._exit(0)
)";

Launch with_quick_exit(Launch program, const SourceFile& main) {
    program.files.push_back({".lookback-quick.py", main.contents + std::string(leave_at_once)});
    program.quick_invocation = program.invocation;
    program.quick_invocation->arguments.back() = program.files.back().name;
    return program;
}

bool is_plain_import(std::string_view line) {
    constexpr std::array standard{"__future__", "array",     "collections", "dataclasses",
                                  "decimal",    "fractions", "functools",   "io",
                                  "itertools",  "json",      "math",        "operator",
                                  "os",         "random",    "re",          "statistics",
                                  "struct",     "sys",       "time",        "typing"};
    const auto is_standard = [&](std::string_view rest) {
        rest = trimmed(rest);
        const auto name = rest.substr(0, rest.find_first_of(" .,"));
        return std::ranges::find(standard, name) != standard.end();
    };
    line = trimmed(line.substr(0, line.find('#')));
    if (!contains(line, "import")) {
        return true;
    }
    if (line.find_first_of(";\\") != std::string_view::npos) {
        return false;
    }
    if (line.starts_with("from ")) {
        return is_standard(line.substr(5));
    }
    return line.starts_with("import ") &&
           std::ranges::all_of(lines_of(replaced(line.substr(7), ",", "\n")), is_standard);
}

bool needs_site_module(std::string_view code) {
    // The site module also defines exit() and quit().
    const std::string rest =
        replaced(replaced(replaced(code, "\r", "\n"), "sys.exit", ""), "\xEF\xBB\xBF", "");
    return contains(rest, "exit(") || contains(rest, "quit(") ||
           !std::ranges::all_of(lines_of(rest), is_plain_import);
}

}  // namespace

bool may_need_python_packages(const Source& source) {
    return any_file(source, needs_site_module);
}

Built build_python(const BuildRequest& request) {
    const Source& source = request.source;
    const bool packages = may_need_python_packages(source);
    const Toolchain python = find_toolchain(source);
    Launch program = launch_source(source, python, {packages ? "-B" : "-BS", source.main.name},
                                   request.containment);
    program.lacks_numpy = python.lacks_numpy;
    auto& environment = program.invocation.environment;
    // Numerical libraries would start a spinning thread per core, all on the student's time.
    environment.insert(environment.end(), {"PYTHONHASHSEED=0", "PYTHONUTF8=1", "OMP_NUM_THREADS=1",
                                           "OPENBLAS_NUM_THREADS=1", "MKL_NUM_THREADS=1"});

    Launch driver = program;
    driver.files.push_back(
        {std::string(python_driver), std::string(driver_files().at("driver.py"))});
    auto& arguments = driver.invocation.arguments;
    arguments.insert(arguments.end() - 1, std::string(python_driver));
    arguments.push_back(driver_task(source));
    // Keeps a file called math.py from importing itself.
    driver.invocation.environment.emplace_back("PYTHONSAFEPATH=1");
    if (source.helpers.empty()) {
        environment = driver.invocation.environment;
    }
    return build_by_loading(request.limits, driver,
                            [&](const Loaded&) { return with_quick_exit(program, source.main); });
}

}  // namespace lookback::old
