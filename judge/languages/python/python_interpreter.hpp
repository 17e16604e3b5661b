#pragma once

#include <set>
#include <string>

#include "judge/languages/toolchain.hpp"

namespace lookback::python {

struct Interpreter {
    Toolchain toolchain;
    std::set<std::string> standard_modules;
    std::set<std::string> packages;  // what is installed beyond those

    bool has(const std::string& package) const {
        return standard_modules.contains(package) || packages.contains(package);
    }
};

// Of the programs called python3 on PATH, the first that has the most of these modules. It may be
// the system's, a virtual environment's or conda's, or a shim. Throws NotInstalled if none works.
Interpreter find_interpreter(const std::set<std::string>& modules);

}  // namespace lookback::python
