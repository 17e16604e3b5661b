#include "judge/languages/toolchain.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <chrono>
#include <future>
#include <map>
#include <mutex>

#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::chrono::minutes answer_lifetime{1};

// Whether `path` leads to the program itself, and not to a script or a launcher such as ccache.
bool is_itself(const fs::path& path, std::string_view name) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file && file.read_at(0, 4) == "\177ELF" &&
           contains(fs::canonical(path).filename().string(), name);
}

// It runs in the root folder, where no student's file can steer it.
std::string run_trusted(const std::vector<std::string>& arguments) {
    auto environment = current_environment();
    std::erase_if(environment, [](const std::string& variable) {
        return variable.starts_with("PYTHON") || variable.starts_with("NODE_");
    });
    const Captured answer = capture({arguments, std::move(environment)});
    return answer.status == 0 ? answer.output : "";
}

}  // namespace

fs::path prefix_of(const fs::path& program) {
    return program.parent_path().parent_path();
}

Toolchain installed_at(const fs::path& program) {
    const fs::path real = fs::canonical(program);
    return {program, {real, prefix_of(real) / "lib"}, {}, file_stamp(real)};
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
    throw_not_installed(name, package);
}

Toolchain find_runtime(std::string_view name, std::string_view package,
                       const std::vector<std::string>& question) {
    for (const fs::path& found : find_programs(name)) {
        if (is_itself(found, name)) {
            return installed_at(fs::canonical(found));
        }
        std::vector<std::string> arguments{found};
        arguments.insert(arguments.end(), question.begin(), question.end());
        const fs::path real = trimmed(ask_program(arguments));
        if (real.is_absolute() && fs::exists(real)) {
            return installed_at(real);
        }
    }
    throw_not_installed(name, package);
}

std::string ask_program(const std::vector<std::string>& arguments) {
    using Clock = std::chrono::steady_clock;
    struct Remembered {
        Clock::time_point until;
        std::shared_future<std::string> answer;
    };
    static std::mutex mutex;
    static std::map<std::vector<std::string>, Remembered> remembered;
    std::unique_lock lock(mutex);
    Remembered& entry = remembered[arguments];
    if (!entry.answer.valid() || Clock::now() > entry.until) {
        entry = {Clock::now() + answer_lifetime,
                 std::async(std::launch::deferred, run_trusted, arguments).share()};
    }
    // The first thread to want the answer runs the program, and only those with the same question
    // wait for it.
    const auto answer = entry.answer;
    lock.unlock();
    return answer.get();
}

void throw_not_installed(std::string_view program, std::string_view package) {
    throw NotInstalled(
        fmt::format("{} is not installed on the grading machine (apt install {} provides it)",
                    program, package));
}

}  // namespace lookback
