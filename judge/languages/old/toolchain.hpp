#pragma once

#include <string>
#include <vector>

#include "judge/languages/source.hpp"
#include "judge/support/files.hpp"

namespace lookback::old {

// The real program behind a language, found on PATH past any version manager's shim.
struct Toolchain {
    fs::path program;
    std::vector<fs::path> readable;
    std::vector<std::string> environment;
    std::string identity;  // changes when it is upgraded
    bool lacks_numpy = false;
};

// These throw JudgeFault, naming the package to install, if there is none.
Toolchain find_toolchain(Language language);
// Python for a source that uses NumPy is the first on PATH that has it.
Toolchain find_toolchain(const Source& source);

inline constexpr std::string_view numpy_missing =
    "NumPy is not installed; install it with: sudo apt install python3-numpy";

// False only if it plainly imports nothing but a few standard modules. Python starts several
// times faster when it need not look for packages.
bool may_need_python_packages(const Source& source);

bool toolchain_installed(Language language);

}  // namespace lookback::old
