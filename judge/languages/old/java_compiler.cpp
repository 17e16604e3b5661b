#include "judge/languages/old/java_compiler.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>

#include "judge/languages/cache.hpp"
#include "judge/languages/old/compilation.hpp"
#include "judge/languages/old/failure.hpp"
#include "judge/languages/old/replies.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback::old {
namespace {

Launch launch_bare_java(const Toolchain& jdk, const Limits& limits,
                        const Containment& containment) {
    // One core and the quick JIT: helper threads would spend the student's CPU time.
    // G1 starts sooner, but lets garbage pile up until a correct solution is MLE.
    return {.invocation = {{jdk.program, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                            "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData", "-Xshare:auto",
                            "-XX:-UseContainerSupport", "-Xms32m",
                            fmt::format("-Xmx{}m", std::max<std::size_t>(
                                                       limits.memory_bytes / mebibyte * 3 / 4, 32)),
                            fmt::format("-Xss{}", limits.stack_bytes), "-Djava.io.tmpdir=.",
                            "-Duser.language=en", "-Duser.country=US", "-cp", "."}},
            .readable = jdk.readable,
            .containment = containment};
}

std::string compile_own_classes(const Toolchain& jdk, const Containment& containment) {
    Launch javac = launch_bare_java(jdk, compiler_limits, containment);
    auto& arguments = javac.invocation.arguments;
    arguments.insert(arguments.end(), {"com.sun.tools.javac.Main", "-XDstringConcat=inline"});
    for (const char* name : {"Channel.java", "Compiler.java", "Driver.java"}) {
        javac.files.push_back({name, std::string(driver_files().at(name))});
        arguments.emplace_back(name);
    }
    const auto sandbox = javac.open(trusted_compiler_limits);
    if (!sandbox->run(javac.invocation, make_sealed_file("")).succeeded()) {
        throw JudgeFault(
            "javac does not work, or is older than 17; install default-jdk-headless: " +
            excerpt(sandbox->errors(), *sandbox) + excerpt(sandbox->output(), *sandbox));
    }
    std::string replies;
    for (const fs::path& path : fs::directory_iterator(sandbox->scratch())) {
        if (path.extension() == ".class") {
            append_reply(replies, {Reply::Kind::file_name, "lookback." + path.stem().string()});
            append_reply(replies, {Reply::Kind::file_contents, read_file(path)});
        }
    }
    return replies;
}

// Compilers that wait for work, each under the toolchain and containment that it runs in.
class IdleCompilers {
public:
    std::unique_ptr<Sandbox> take(const std::string& kind) {
        const std::lock_guard lock(mutex_);
        auto node = idle_.extract(kind);
        return node ? std::move(node.mapped()) : nullptr;
    }

    void put_back(const std::string& kind, std::unique_ptr<Sandbox> compiler) {
        const std::lock_guard lock(mutex_);
        idle_.emplace(kind, std::move(compiler));
    }

private:
    std::mutex mutex_;
    std::multimap<std::string, std::unique_ptr<Sandbox>> idle_;
};

std::unique_ptr<Sandbox> start_java_compiler(const Toolchain& jdk, const Containment& containment) {
    Launch launch = launch_java(jdk, compiler_limits, containment);
    launch.invocation.arguments.emplace_back("lookback.Compiler");
    auto compiler = launch.open(compiler_limits);
    if (compiler->start_driver(launch.invocation, make_sealed_file("")).ending !=
        Ending::answered) {
        throw JudgeFault("the Java compiler did not start: " +
                         excerpt(compiler->errors(), *compiler));
    }
    return compiler;
}

}  // namespace

std::vector<SourceFile> class_files(std::string_view replies) {
    std::vector<SourceFile> files;
    for (const auto& [kind, payload] : parse_replies(replies)) {
        if (kind == Reply::Kind::file_name) {
            files.push_back({replaced(payload, ".", "/") + ".class"});
        } else if (kind == Reply::Kind::file_contents && !files.empty()) {
            files.back().contents = payload;
        }
    }
    return files;
}

Launch launch_java(const Toolchain& jdk, const Limits& limits, const Containment& containment) {
    Launch launch = launch_bare_java(jdk, limits, containment);
    launch.files = class_files(cache::find_or_make(
        digest({build_id(), jdk.identity}), [&] { return compile_own_classes(jdk, containment); }));
    return launch;
}

std::string compile_java(const Toolchain& jdk, const std::vector<SourceFile>& sources,
                         const Containment& containment) {
    std::string request;
    for (const SourceFile& file : sources) {
        append_reply(request, {Reply::Kind::file_name, file.name});
        append_reply(request, {Reply::Kind::file_contents, file.contents});
    }
    static IdleCompilers idle;
    const std::string kind = jdk.identity + to_string(containment);
    auto compiler = idle.take(kind);
    // Only a new compiler's failure can be blamed on this source.
    for (bool used = compiler != nullptr;; used = false) {
        if (!used) {
            compiler = start_java_compiler(jdk, containment);
        }
        try {
            if (compiler->exchange(std::array<std::string_view, 1>{request}, 1).ending ==
                Ending::answered) {
                std::string replies = compiler->replies().read_at(0, compiler_limits.output_bytes);
                idle.put_back(kind, std::move(compiler));
                return replies;
            }
        } catch (const JudgeFault&) {
            if (!used) {
                throw;
            }
        }
        if (!used) {
            std::string replies;
            append_reply(replies, {Reply::Kind::syntax_error, compiler_exhausted_message()});
            return replies;
        }
    }
}

}  // namespace lookback::old
