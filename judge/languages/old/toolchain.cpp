#include "judge/languages/old/toolchain.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <ctime>
#include <map>
#include <mutex>
#include <optional>

#include "judge/languages/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"

namespace lookback::old {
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

// Where a shim of pyenv or nodenv leads, if only the global `version` file has a say in that.
std::optional<fs::path> global_version_of(const fs::path& shim) {
    const fs::path root = prefix_of(shim);
    const auto overrides = [](const std::string& variable) {
        return contains(variable, "ENV_VERSION=") || contains(variable, "ENV_DIR=");
    };
    std::error_code error;
    if (shim.parent_path().filename() != "shims" || !fs::is_regular_file(root / "version", error) ||
        std::ranges::any_of(current_environment(), overrides) || fs::exists("/.python-version") ||
        fs::exists("/.node-version")) {
        return std::nullopt;
    }
    const fs::path program =
        root / "versions" / trimmed(read_file(root / "version")) / "bin" / shim.filename();
    return fs::exists(program, error) ? std::optional(program) : std::nullopt;
}

// The executable behind `found`. `question` makes a runtime print the path of its own.
std::optional<fs::path> past_shim(const fs::path& found, const char* option, const char* question) {
    if (is_itself(found, found.filename().string()) &&
        !fs::exists(prefix_of(found) / "pyvenv.cfg")) {
        return fs::canonical(found);
    }
    if (const auto chosen = global_version_of(found)) {
        return past_shim(*chosen, option, question);
    }
    const fs::path real = trimmed(ask_shim({found, option, question}));
    return real.is_absolute() && fs::exists(real) ? std::optional(real) : std::nullopt;
}

Toolchain find_runtime(std::string_view name, std::string_view package, const char* option,
                       const char* question) {
    for (const fs::path& found : find_programs(name)) {
        if (const auto real = past_shim(found, option, question)) {
            return installed_at(*real);
        }
    }
    throw_missing(name, package);
}

std::optional<Toolchain> examine_packages(const fs::path& python) {
    constexpr const char* question = R"(import importlib.util, site, sys
print(bool(importlib.util.find_spec("numpy")), sys.prefix, sys.base_prefix, site.getuserbase(),
      site.getusersitepackages(), *site.getsitepackages(), sep="\n"))";
    enum Line { has_numpy, prefix, base_prefix, user_base, user_packages };
    const std::string answer = ask_program({python, "-c", question});
    const auto lines = lines_of(answer);
    if (lines.size() <= user_packages) {
        return std::nullopt;
    }
    Toolchain toolchain = installed_at(python);
    const fs::path root = lines[prefix];
    toolchain.readable.insert(toolchain.readable.end(),
                              {root / "lib", root / "pyvenv.cfg", lines[user_packages],
                               fs::path(lines[base_prefix]) / "lib"});
    toolchain.environment.push_back(fmt::format("PYTHONUSERBASE={}", lines[user_base]));
    toolchain.lacks_numpy = lines[has_numpy] != "True";
    for (const std::string_view packages : std::span(lines).subspan(user_packages)) {
        toolchain.identity += file_stamp(packages);
    }
    return toolchain;
}

Toolchain find_python_with_packages(bool wants_numpy) {
    // Forgotten after a minute, so that a running server notices a new package.
    static std::mutex mutex;
    static std::map<fs::path, std::optional<Toolchain>> examined;
    static std::time_t forget_at = 0;
    const std::lock_guard lock(mutex);
    if (std::time(nullptr) > forget_at) {
        examined.clear();
        forget_at = std::time(nullptr) + 60;
    }
    std::optional<Toolchain> first;
    for (const fs::path& found : find_programs("python3")) {
        const auto [entry, is_new] = examined.try_emplace(found);
        auto& python = entry->second;
        if (is_new) {
            const auto real = past_shim(found, "-c", "import sys; print(sys.executable)");
            python = real ? examine_packages(*real) : std::nullopt;
        }
        if (python && !(wants_numpy && python->lacks_numpy)) {
            return *python;
        }
        first = first ? first : python;
    }
    if (!first) {
        throw_missing("python3", "python3");
    }
    return *first;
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
            return find_runtime("python3", "python3", "-c",
                                "import sys; print(sys._base_executable)");
        case Language::javascript:
            return find_runtime("node", "nodejs", "-p", "process.execPath");
        case Language::cpp:
            return find_compiler("g++", "g++");
        case Language::c:
            return find_compiler("gcc", "gcc");
        case Language::java:
            return find_java();
        default:
            break;
    }
    return {};
}

Toolchain find_toolchain(const Source& source) {
    if (source.language != Language::python || !may_need_python_packages(source)) {
        return find_toolchain(source.language);
    }
    return find_python_with_packages(
        any_file(source, [](std::string_view code) { return contains(code, "numpy"); }));
}

bool toolchain_installed(Language language) {
    try {
        find_toolchain(language);
        return true;
    } catch (const JudgeFault&) {
        return false;
    }
}

}  // namespace lookback::old
