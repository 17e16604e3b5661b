#include "judge/languages/toolchain.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <ctime>
#include <mutex>
#include <optional>

#include "judge/languages/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

[[noreturn]] void throw_missing(std::string_view program, std::string_view package) {
    throw JudgeFault(
        fmt::format("{} is not installed; install it with: sudo apt install {}", program, package));
}

// Whether `path` leads to the program itself, and not to a script or a launcher such as ccache.
bool is_itself(const fs::path& path, std::string_view name) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file && file.read_at(0, 4) == "\177ELF" &&
           contains(fs::canonical(path).filename().string(), name);
}

fs::path prefix_of(const fs::path& program) {
    return program.parent_path().parent_path();
}

// What a program prints when asked about itself; empty if it fails. It runs in the root folder,
// where no student's file can steer it.
std::string ask_program(std::vector<std::string> arguments) {
    auto environment = current_environment();
    std::erase_if(environment, [](const std::string& variable) {
        return variable.starts_with("PYTHON") || variable.starts_with("NODE_");
    });
    const Captured answer = capture({std::move(arguments), std::move(environment)});
    return answer.status == 0 ? answer.output : "";
}

// A shim can take longer than a whole grading, so its answer is kept for some minutes.
std::string ask_shim(const std::vector<std::string>& arguments) {
    const auto environment = current_environment();
    std::string circumstances = std::to_string(std::time(nullptr) / 1800);
    for (const std::string& variable : environment) {
        if (variable.starts_with("PATH=") || contains(variable, "_VERSION=")) {
            circumstances += variable;
        }
    }
    const fs::path shim = arguments.front();
    const std::string key = digest({file_stamp(shim), file_stamp(prefix_of(shim) / "version"),
                                    circumstances, arguments.back()});
    return cache::find_or_make(key, [&] { return ask_program(arguments); });
}

Toolchain installed_at(const fs::path& program) {
    const fs::path real = fs::canonical(program);
    return {program, {real, prefix_of(real) / "lib"}, {}, file_stamp(real)};
}

// `question` makes the runtime print the path of its own executable.
Toolchain find_runtime(std::string_view name, std::string_view package,
                       const std::vector<std::string>& question) {
    for (const fs::path& found : find_programs(name)) {
        if (is_itself(found, name) && !fs::exists(prefix_of(found) / "pyvenv.cfg")) {
            return installed_at(fs::canonical(found));
        }
        std::vector<std::string> arguments{found};
        arguments.insert(arguments.end(), question.begin(), question.end());
        const fs::path real = trimmed(ask_shim(arguments));
        if (real.is_absolute() && fs::exists(real)) {
            return installed_at(real);
        }
    }
    throw_missing(name, package);
}

Toolchain find_compiler(std::string_view name, std::string_view package) {
    for (const fs::path& found : find_programs(name)) {
        if (is_itself(found, name)) {
            Toolchain toolchain = installed_at(fs::canonical(found));
            for (const char* part : {"bin", "include", "lib64", "libexec"}) {
                toolchain.readable.push_back(prefix_of(toolchain.program) / part);
            }
            return toolchain;
        }
    }
    throw_missing(name, package);
}

Toolchain find_java() {
    Toolchain toolchain = find_compiler("javac", "default-jdk-headless");
    const fs::path home = prefix_of(toolchain.program);
    toolchain.program = home / "bin/java";
    toolchain.identity = file_stamp(home / "lib/modules");
    toolchain.readable.push_back(home / "conf");
    // Debian keeps the settings in /etc and links to them.
    toolchain.readable.push_back(fs::weakly_canonical(home / "conf/net.properties").parent_path());
    return toolchain;
}

}  // namespace

Toolchain find_toolchain(Language language) {
    switch (language) {
        case Language::python:
            return find_runtime("python3", "python3",
                                {"-c", "import sys; print(sys._base_executable)"});
        case Language::javascript:
            return find_runtime("node", "nodejs", {"-p", "process.execPath"});
        case Language::cpp:
            return find_compiler("g++", "g++");
        case Language::c:
            return find_compiler("gcc", "gcc");
        case Language::java:
            return find_java();
        case Language::executable:
            break;
    }
    return {};
}

Toolchain find_toolchain(const Source& source) {
    return source.language == Language::python && may_need_python_packages(source)
               ? find_python_with_packages().toolchain
               : find_toolchain(source.language);
}

PythonWithPackages find_python_with_packages() {
    constexpr const char* question = R"(import importlib.util, site, sys
print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(),
      bool(importlib.util.find_spec("numpy")), *site.getsitepackages(), sep="\n"))";
    enum Line { executable, prefix, base_prefix, user_base, user_packages, numpy, packages };
    // Asked again after a minute, so that a running server notices a new package.
    static std::mutex mutex;
    static std::optional<PythonWithPackages> best;
    static std::time_t asked_at = 0;
    const std::lock_guard lock(mutex);
    if (std::time(nullptr) > asked_at + 60) {
        best.reset();
        for (const fs::path& found : find_programs("python3")) {
            const std::string answer = ask_program({found, "-c", question});
            const auto lines = lines_of(answer);
            if (lines.size() < packages || (best && lines[numpy] != "True")) {
                continue;
            }
            best = {installed_at(lines[executable]), lines[numpy] == "True"};
            Toolchain& python = best->toolchain;
            const fs::path root = lines[prefix];
            python.readable.insert(python.readable.end(),
                                   {root / "lib", root / "pyvenv.cfg", lines[user_packages],
                                    fs::path(lines[base_prefix]) / "lib"});
            python.environment.push_back(fmt::format("PYTHONUSERBASE={}", lines[user_base]));
            for (std::size_t line = user_packages; line < lines.size(); ++line) {
                python.identity += file_stamp(lines[line]);
            }
            if (best->has_numpy) {
                break;
            }
        }
        asked_at = std::time(nullptr);
    }
    if (!best) {
        throw_missing("python3", "python3");
    }
    return *best;
}

bool toolchain_installed(Language language) {
    try {
        find_toolchain(language);
        return true;
    } catch (const JudgeFault&) {
        return false;
    }
}

}  // namespace lookback
