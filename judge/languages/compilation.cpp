#include "judge/languages/compilation.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>

#include "judge/languages/failure.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback {
namespace {

// More than a usual compilation writes.
constexpr off_t needed_disk_bytes = off_t{8} << 20;
// The kernel's count of CPU time at the limit may be a few ticks short.
constexpr double spent_share_of_time = 0.95;
// A compiler that is refused memory has often asked to double what it holds.
constexpr double spent_share_of_memory = 0.4;
constexpr std::size_t longest_fault = 600;

// A compiler reports a full disk as if it were an error in the source. So after a failure, this
// throws JudgeFault unless the disk has room.
void require_disk_room(const Sandbox& sandbox) {
    const fs::path probe = sandbox.scratch() / random_token();
    const Descriptor file(
        checked(::open(probe.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
                "write to the compiler's folder"));
    if (const int error = ::posix_fallocate(file.get(), 0, needed_disk_bytes); error != 0) {
        errno = error;
        throw_system_fault("write to the compiler's folder");
    }
}

// Whether a compiler failed because of a limit. The limit may have ended one of its child
// processes, in which case the compiler itself exits as it would for any error, and only its usage
// tells.
bool is_exhausted(const Usage& usage, const Limits& limits) {
    return usage.ending != Ending::exited ||
           usage.cpu_seconds >= spent_share_of_time * limits.cpu_seconds ||
           static_cast<double>(usage.memory_bytes) >=
               spent_share_of_memory * static_cast<double>(limits.memory_bytes);
}

}  // namespace

std::string compiler_exhausted_message() {
    return fmt::format("compiling it takes more than {} s, {} MiB of memory or {} MiB of output",
                       compiler_limits.cpu_seconds, compiler_limits.memory_bytes / mebibyte,
                       compiler_limits.output_bytes / mebibyte);
}

Compiled run_compiler(const Toolchain& compiler, const Compilation& compilation,
                      const Containment& containment, const Limits& limits) {
    Policy policy{limits, containment, compiler.readable, true};
    for (const auto& [name, target] : compilation.links) {
        policy.readable.push_back(target);
    }
    Sandbox sandbox(policy);
    for (const SourceFile& file : compilation.files) {
        sandbox.stage(file.name, file.contents);
    }
    for (const auto& [name, target] : compilation.links) {
        fs::create_symlink(target, sandbox.scratch() / name);
    }
    Invocation invocation{compilation.arguments, compiler.environment};
    invocation.arguments.insert(invocation.arguments.begin(), compiler.program);
    const Usage usage = sandbox.run(invocation, make_sealed_file(""));
    std::string messages = as_written(sandbox.errors().read_at(0, mebibyte), sandbox);
    if (usage.succeeded()) {
        return {read_file(sandbox.scratch() / compiler_output), std::move(messages)};
    }
    if (is_exhausted(usage, limits)) {
        return {.messages = compiler_exhausted_message(), .exhausted = true};
    }
    require_disk_room(sandbox);
    return {.messages = std::move(messages)};
}

std::string compile_own_code(const Toolchain& compiler, const Compilation& compilation,
                             const Containment& containment) {
    Compiled compiled = run_compiler(compiler, compilation, containment, trusted_compiler_limits);
    if (!compiled.output) {
        throw_compiler_fault(compiler, compiled.messages);
    }
    return std::move(*compiled.output);
}

void throw_compiler_fault(const Toolchain& compiler, std::string_view messages) {
    throw JudgeFault(fmt::format("the compiler {} failed on the grading machine: {}",
                                 compiler.program.string(),
                                 abridged(trimmed(messages), longest_fault)));
}

std::string cached_for_toolchain(const Toolchain& compiler, std::string_view name,
                                 const std::function<std::string()>& make) {
    return cache::find_or_make(digest({build_id(), compiler.identity, name}), make);
}

Compiled compile_cached(const Toolchain& compiler, const Compilation& compilation,
                        const Containment& containment, const std::function<Compiled()>& compile) {
    // Containment is part of the key, because an uncontained compiler may have read any file.
    const std::string circumstances = compiler.identity + to_string(containment);
    const std::string file_count = std::to_string(compilation.files.size());
    std::vector<std::string_view> parts{circumstances, file_count};
    for (const SourceFile& file : compilation.files) {
        parts.insert(parts.end(), {file.name, file.contents});
    }
    parts.insert(parts.end(), compilation.arguments.begin(), compilation.arguments.end());
    const std::string key = digest(parts);
    // The entry is the messages, a zero byte, and the output.
    if (const auto entry = cache::find(key)) {
        const std::size_t end = entry->find('\0');
        return {entry->substr(end + 1), entry->substr(0, end)};
    }
    Compiled compiled = compile();
    if (compiled.output) {
        std::erase(compiled.messages, '\0');
        cache::keep(key, compiled.messages + '\0' + *compiled.output);
    }
    return compiled;
}

Compiled run_compiler_cached(const Toolchain& compiler, const Compilation& compilation,
                             const Containment& containment) {
    return compile_cached(compiler, compilation, containment,
                          [&] { return run_compiler(compiler, compilation, containment); });
}

}  // namespace lookback
