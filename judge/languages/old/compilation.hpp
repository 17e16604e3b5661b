#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/languages/old/launch.hpp"

namespace lookback::old {

// What a compiler may use. A solution to this exercise needs about a tenth of it.
inline constexpr Limits compiler_limits{
    .cpu_seconds = 10, .memory_bytes = 2048 * mebibyte, .output_bytes = 64 * mebibyte};

// For building the judge's own drivers and headers.
inline constexpr Limits trusted_compiler_limits{
    .cpu_seconds = 300, .memory_bytes = 4096 * mebibyte, .output_bytes = 512 * mebibyte};

struct Compilation {
    std::vector<SourceFile> files;
    std::vector<std::string> arguments;
    // A precompiled header: the name under which the compiler looks for it, and the file.
    std::optional<std::pair<std::string, fs::path>> linked;
};

struct Compiled {
    std::optional<std::string> output;
    std::string errors;
    bool exhausted = false;  // it hit a limit, so another attempt would too
};

// Runs GCC in the sandbox. Throws JudgeFault if the machine, and not the source, made it fail.
Compiled run_gcc(const Toolchain& gcc, const Compilation& compilation,
                 const Containment& containment, const Limits& limits = compiler_limits);

// Compiles the judge's own code, for which any failure is a JudgeFault.
std::string run_gcc_on_own_code(const Toolchain& gcc, const Compilation& compilation,
                                const Containment& containment);

// Where the files of drivers/ are staged.
inline const std::string own_folder = ".lookback/";
SourceFile own_file(std::string_view name);

inline std::string compiler_exhausted_message() {
    return "compiling it takes more than 10 s, 2048 MiB of memory or 64 MiB of output";
}

}  // namespace lookback::old
