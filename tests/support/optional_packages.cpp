#include "tests/support/optional_packages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <regex>
#include <stdexcept>

#include "judge/support/text.hpp"

namespace lookback::testing {
namespace {

// By the names under which they are imported. `./dev` lists their Debian packages.
constexpr std::array optional_packages{"scipy",   "pandas", "matplotlib",
                                       "sklearn", "torch",  "IPython"};

std::optional<fs::path> search_pythons(const std::string& package) {
    // Importing the package would take seconds.
    const std::string script =
        "import importlib.util, sys\n"
        "if importlib.util.find_spec(sys.argv[1]): print(sys.executable, end='')";
    for (const fs::path& python : find_programs("python3")) {
        const Captured asked = capture({{python, "-c", script, package}, current_environment()});
        if (!asked.output.empty()) {
            return asked.output;
        }
    }
    return std::nullopt;
}

bool imports_package(const std::string& source, const std::string& package) {
    // Other modules may come first, as in `import numpy as np, torch`.
    const std::regex statement(fmt::format(R"(\b(import|from) +([\w. ]+, *)*{}\b)", package));
    return contains(source, package) && std::regex_search(source, statement);
}

}  // namespace

std::optional<fs::path> python_with(const std::string& package) {
    static std::map<std::string, std::optional<fs::path>> known;
    if (!known.contains(package)) {
        known[package] = search_pythons(package);
    }
    return known[package];
}

bool is_left_out_without(const std::string& package, std::string_view what) {
    if (python_with(package)) {
        return false;
    }
    const std::string reason = fmt::format("{} needs {}, which no python3 has", what, package);
    if (std::getenv("LOOKBACK_TEST_EVERYTHING") != nullptr) {
        throw std::runtime_error(reason);
    }
    fmt::print("Left out: {}\n", reason);
    return true;
}

fs::path copy_submissions(const Workspace& workspace, const fs::path& relative) {
    fs::path copy = workspace.root() / relative.filename();
    for (const fs::path& file : fs::directory_iterator(source_path(relative))) {
        const std::string source = read_file(file);
        const bool is_left_out = std::ranges::any_of(optional_packages, [&](const char* package) {
            return imports_package(source, package) &&
                   is_left_out_without(package, file.filename().string());
        });
        if (!is_left_out) {
            workspace.write(copy / file.filename(), source);
        }
    }
    return copy;
}

}  // namespace lookback::testing
