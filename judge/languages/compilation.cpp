#include "judge/languages/compilation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/languages/failure.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::array machine_troubles{
    "No space left on device",  "Disk quota exceeded",
    "Input/output error",       "Too many open files in system",
    "Killed signal terminated", "terminated with signal 9",
    "cannot execute",           "Resource temporarily unavailable"};

constexpr std::array exhaustion_signs{"limit exceeded", "out of memory", "memory exhausted",
                                      "Cannot allocate memory", "File too large"};

// A compiler quotes the source, so a phrase in there proves nothing.
bool reports(std::string_view errors, const Compilation& compilation, const auto& phrases) {
    return std::ranges::any_of(phrases, [&](const char* phrase) {
        return contains(errors, phrase) &&
               std::ranges::none_of(compilation.files, [&](const SourceFile& file) {
                   return contains(file.contents, phrase);
               });
    });
}

}  // namespace

SourceFile own_file(std::string_view name) {
    return {own_folder + std::string(name), std::string(driver_files().at(name))};
}

std::string compiler_exhausted_message() {
    return fmt::format("compiling it takes more than {} s, {} MiB of memory or {} MiB of output",
                       compiler_limits.cpu_seconds, compiler_limits.memory_bytes / mebibyte,
                       compiler_limits.output_bytes / mebibyte);
}

Compiled run_gcc(const Toolchain& gcc, const Compilation& compilation,
                 const Containment& containment, const Limits& limits) {
    Policy policy{limits, containment, gcc.readable, true};
    if (compilation.linked) {
        policy.readable.push_back(compilation.linked->second);
    }
    Sandbox sandbox(policy);
    for (const SourceFile& file : compilation.files) {
        sandbox.stage(file.name, file.contents);
    }
    if (compilation.linked) {
        fs::create_symlink(compilation.linked->second,
                           sandbox.scratch() / compilation.linked->first);
    }
    const std::string output = ".lookback-output";
    Invocation invocation{{gcc.program, "-o", output, "-w", "-fmax-errors=8",
                           "-ftemplate-backtrace-limit=3", "-fdiagnostics-color=never"}};
    invocation.arguments.insert(invocation.arguments.end(), compilation.arguments.begin(),
                                compilation.arguments.end());
    const Usage usage = sandbox.run(invocation, make_sealed_file(""));
    if (usage.succeeded()) {
        return {read_file(sandbox.scratch() / output)};
    }
    const std::string errors = as_written(sandbox.errors().read_at(0, mebibyte), sandbox);
    if (reports(errors, compilation, machine_troubles)) {
        throw JudgeFault("the compiler failed: " + abridged(trimmed(errors), 600));
    }
    if (usage.ending != Ending::exited || reports(errors, compilation, exhaustion_signs)) {
        return {.errors = compiler_exhausted_message(), .exhausted = true};
    }
    // GCC shows the character itself, which looks like any other space.
    return {.errors = replaced(errors, "extended character \u00A0", "a no-break space (U+00A0)")};
}

std::string run_gcc_on_own_code(const Toolchain& gcc, const Compilation& compilation,
                                const Containment& containment) {
    Compiled compiled = run_gcc(gcc, compilation, containment, trusted_compiler_limits);
    if (!compiled.output) {
        throw JudgeFault(fmt::format("{} does not work; reinstall build-essential: {}",
                                     gcc.program.string(), abridged(compiled.errors, 600)));
    }
    return std::move(*compiled.output);
}

}  // namespace lookback
