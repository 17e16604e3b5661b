#include "judge/languages/java/java_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/languages/compilation.hpp"
#include "judge/languages/failure.hpp"
#include "judge/languages/protocol.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/pool.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback {
namespace javac {
namespace {

constexpr std::size_t most_classes = 200;
constexpr std::size_t longest_class_name = 200;
constexpr std::size_t first_heap_mebibytes = 32;
const std::string own_package = "lookback.driver.";

Launch launch_jvm(const Toolchain& jdk, const Limits& limits, const Containment& containment) {
    // A quarter of the memory is left for the JVM itself.
    const std::size_t heap = std::max(limits.memory_bytes / mebibyte * 3 / 4, first_heap_mebibytes);
    // One core and the quick JIT: helper threads would spend the student's CPU time.
    // G1 starts sooner, but lets garbage pile up until a correct solution is MLE.
    return {
        .invocation = {{jdk.program, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                        "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData", "-Xshare:auto",
                        "-XX:-UseContainerSupport", fmt::format("-Xms{}m", first_heap_mebibytes),
                        fmt::format("-Xmx{}m", heap), fmt::format("-Xss{}", limits.stack_bytes),
                        "-Djava.io.tmpdir=.", "-Duser.language=en", "-Duser.country=US",
                        "-DONLINE_JUDGE=true", "-cp", own_folder + ":."}},
        .readable = jdk.readable,
        .containment = containment};
}

// Compiles the driver's own classes, and gives them in the form of driver/Compiler.java's replies.
std::string compile_own_classes(const Toolchain& jdk, const Containment& containment) {
    Launch javac = launch_jvm(jdk, compiler_limits, containment);
    javac.files = own_files(".java");
    append(javac.invocation.arguments,
           {"com.sun.tools.javac.Main", "-XDstringConcat=inline", "-d", "."});
    for (const SourceFile& file : javac.files) {
        javac.invocation.arguments.push_back(file.name);
    }
    const auto sandbox = javac.open(trusted_compiler_limits);
    if (!sandbox->run(javac.invocation, make_sealed_file("")).succeeded()) {
        throw JudgeFault("the grading machine's javac does not work, or is older than 17: " +
                         excerpt(sandbox->errors(), *sandbox) +
                         excerpt(sandbox->output(), *sandbox));
    }
    std::string replies;
    for (const fs::path& path : fs::recursive_directory_iterator(sandbox->scratch())) {
        if (path.extension() == ".class") {
            append_reply(replies, {Reply::Kind::file_name, own_package + path.stem().string()});
            append_reply(replies, {Reply::Kind::file_contents, read_file(path)});
        }
    }
    return replies;
}

JavaClasses read_classes(std::string_view replies) {
    JavaClasses classes;
    for (const auto& [kind, payload] : parse_replies(replies)) {
        if (kind == Reply::Kind::file_name) {
            classes.files.push_back({replaced(payload, ".", "/") + ".class"});
            classes.names.append(classes.names.empty() ? "" : ",").append(payload);
        } else if (kind == Reply::Kind::file_contents && !classes.files.empty()) {
            classes.files.back().contents = payload;
        } else if (kind == Reply::Kind::note) {
            classes.notes.emplace_back(payload);
        } else if (kind == Reply::Kind::syntax_error) {
            classes.errors = payload;
        } else if (kind == Reply::Kind::missing_package) {
            throw MissingPackage(payload.substr(0, payload.find('\n')));
        }
    }
    return classes;
}

std::unique_ptr<Sandbox> start_compiler(const Containment& containment) {
    const Launch launch = launch_java(compiler_limits, containment, {"Compiler"});
    auto compiler = launch.open(compiler_limits);
    if (compiler->start_driver(launch.invocation, make_sealed_file("")).ending !=
        Ending::answered) {
        throw JudgeFault("the Java compiler did not start: " +
                         excerpt(compiler->errors(), *compiler));
    }
    return compiler;
}

// Gives the replies of driver/Compiler.java.
std::string ask_compiler(const Toolchain& jdk, const std::string& request,
                         const Containment& containment) {
    static Pool<Sandbox> idle;
    const std::string kind = jdk.identity + to_string(containment);
    auto compiler = idle.take(kind);
    // A used compiler may fail because of earlier work, so then a new one is asked too.
    for (bool used = compiler != nullptr;; used = false) {
        if (!used) {
            compiler = start_compiler(containment);
        }
        try {
            if (compiler->exchange(std::array<std::string_view, 1>{request}, 1).ending ==
                Ending::answered) {
                std::string replies = compiler->replies().read_at(0, compiler_limits.output_bytes);
                idle.put_back(std::move(compiler), kind);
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

std::string request_for(const Source& source) {
    std::string request;
    const auto add = [&](const SourceFile& file) {
        append_reply(request, {Reply::Kind::file_name, file.name});
        append_reply(request, {Reply::Kind::file_contents, file.contents});
    };
    add(source.main);
    for (const SourceFile& helper : source.helpers) {
        if (language_of(helper.name, "") == Language::java) {
            add(helper);
        }
    }
    return request;
}

bool can_be_staged(const SourceFile& file) {
    return file.name.size() <= longest_class_name && !file.name.starts_with("java/") &&
           !file.name.starts_with(replaced(own_package, ".", "/"));
}

}  // namespace
}  // namespace javac

Toolchain find_jdk() {
    Toolchain jdk = find_compiler("javac", "default-jdk-headless");
    const fs::path home = prefix_of(jdk.program);
    jdk.program = home / "bin/java";
    jdk.identity = file_stamp(home / "lib/modules");
    jdk.readable.push_back(home / "conf");
    // Debian keeps the settings in /etc and links to them.
    jdk.readable.push_back(fs::weakly_canonical(home / "conf/net.properties").parent_path());
    return jdk;
}

Launch launch_java(const Limits& limits, const Containment& containment,
                   const std::vector<std::string>& arguments) {
    const Toolchain jdk = find_jdk();
    Launch launch = javac::launch_jvm(jdk, limits, containment);
    const std::string own_classes = cached_for_toolchain(
        jdk, "classes", [&] { return javac::compile_own_classes(jdk, containment); });
    for (SourceFile& file : javac::read_classes(own_classes).files) {
        launch.files.push_back({own_folder + file.name, std::move(file.contents)});
    }
    std::vector<std::string>& all = launch.invocation.arguments;
    all.push_back(javac::own_package + arguments.front());
    all.insert(all.end(), arguments.begin() + 1, arguments.end());
    return launch;
}

JavaClasses compile_java(const Source& source, const Containment& containment) {
    const Toolchain jdk = find_jdk();
    const std::string request = javac::request_for(source);
    const std::string key = digest({build_id(), jdk.identity, request});
    const auto cached = cache::find(key);
    const std::string replies = cached ? *cached : javac::ask_compiler(jdk, request, containment);
    JavaClasses classes = javac::read_classes(replies);
    if (!cached && !classes.errors) {
        cache::keep(key, replies);
    }
    if (classes.files.size() > javac::most_classes ||
        !std::ranges::all_of(classes.files, javac::can_be_staged)) {
        classes.errors =
            fmt::format("it has over {} classes, or one whose name is reserved or too long",
                        javac::most_classes);
    }
    return classes;
}

}  // namespace lookback
