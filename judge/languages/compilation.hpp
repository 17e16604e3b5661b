// Runs a compiler in the sandbox, and tells the source's faults from the machine's.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages/launch.hpp"

namespace lookback {

// What a compiler may use. A usual solution needs about a tenth of it.
inline constexpr Limits compiler_limits{
    .cpu_seconds = 10, .memory_bytes = 2048 * mebibyte, .output_bytes = 64 * mebibyte};

// For building the judge's own drivers and headers.
inline constexpr Limits trusted_compiler_limits{
    .cpu_seconds = 300, .memory_bytes = 4096 * mebibyte, .output_bytes = 512 * mebibyte};

// The file that a compilation's arguments must tell the compiler to write.
inline const std::string compiler_output = ".lookback-output";

struct Compilation {
    std::vector<SourceFile> files;
    std::vector<std::string> arguments;
    // Large files of the cache, each linked under the name by which the compiler looks for it.
    std::vector<std::pair<std::string, fs::path>> links;
};

struct Compiled {
    std::optional<std::string> output;
    std::string messages;    // errors, or else warnings
    bool exhausted = false;  // it hit a limit, so another reading would too
};

// Throws JudgeFault if the compiler is killed from outside or the disk is full.
Compiled run_compiler(const Toolchain& compiler, const Compilation& compilation,
                      const Containment& containment, const Limits& limits = compiler_limits);

// Compiles the judge's own code, for which any failure is a JudgeFault. A compile error is the
// student's only if the same toolchain builds a right file, so use this before reporting one.
std::string compile_own_code(const Toolchain& compiler, const Compilation& compilation,
                             const Containment& containment);

[[noreturn]] void throw_compiler_fault(const Toolchain& compiler, std::string_view messages);

// For the judge's own drivers and probes: `make` runs once for each compiler and build of the
// judge.
std::string cached_for_toolchain(const Toolchain& compiler, std::string_view name,
                                 const std::function<std::string()>& make);

// What the cache holds for this compilation, or else what `compile` gives. Only successes are kept.
Compiled compile_cached(const Toolchain& compiler, const Compilation& compilation,
                        const Containment& containment, const std::function<Compiled()>& compile);

// The same, with run_compiler as `compile`.
Compiled run_compiler_cached(const Toolchain& compiler, const Compilation& compilation,
                             const Containment& containment);

std::string compiler_exhausted_message();

}  // namespace lookback
