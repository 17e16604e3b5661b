// Finds the real programs behind a language on PATH.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/source.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"

namespace lookback {

struct Toolchain {
    fs::path program;
    std::vector<fs::path> readable;
    std::vector<std::string> environment;
    std::string identity;  // changes when it is upgraded
};

struct NotInstalled : JudgeFault {
    using JudgeFault::JudgeFault;
};

// What would run this source. Throws NotInstalled.
Toolchain find_toolchain(const Source& source);

// "/usr" for "/usr/bin/g++".
fs::path prefix_of(const fs::path& program);

// `program` with the lib folder of its installation.
Toolchain installed_at(const fs::path& program);

// The first `name` on PATH that is the program itself and not a launcher such as ccache, with its
// installation's headers and tools. Throws as throw_not_installed does.
Toolchain find_compiler(std::string_view name, std::string_view package);

// The first `name` on PATH that works. If it is a version manager's shim, it is run with the
// arguments `question`, which make it print the real program's path. Throws likewise.
Toolchain find_runtime(std::string_view name, std::string_view package,
                       const std::vector<std::string>& question);

// What a trusted program prints when asked about itself; empty if it fails. The answer is
// remembered for a minute, so that a running server notices an upgrade.
std::string ask_program(const std::vector<std::string>& arguments);

// Throws NotInstalled. Students read its message too, so it gives no order.
[[noreturn]] void throw_not_installed(std::string_view program, std::string_view package);

}  // namespace lookback
