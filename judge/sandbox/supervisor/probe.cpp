#include "judge/sandbox/supervisor/probe.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

#include "judge/sandbox/folder.hpp"
#include "judge/support/descriptor.hpp"

namespace lookback::supervision {
namespace {

std::string proc_path(pid_t process, const char* rest) {
    return "/proc/" + std::to_string(process) + rest;
}

void add_status(Vitals& vitals, int folder, const std::string& path) {
    const Descriptor file(::openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 16384> text;
    text[std::max<ssize_t>(::read(file.get(), text.data(), text.size() - 1), 0)] = '\0';
    const auto field = [&](const char* name) {
        const char* found = std::strstr(text.data(), name);
        return found != nullptr ? found + std::strlen(name) : "";
    };
    const auto number = [&](const char* name) -> std::size_t {
        return std::strtoull(field(name), nullptr, 10);
    };
    const auto bytes = [&](const char* name) { return number(name) * 1024; };
    vitals.threads = std::max(vitals.threads, number("\nThreads:"));
    const char state = *field("\nState:\t");
    vitals.busy = vitals.busy || state == 'R' || state == 'D';
    vitals.stopped = vitals.stopped || state == 'T';
    vitals.peak_memory_bytes =
        std::max({vitals.peak_memory_bytes, bytes("\nVmHWM:"),
                  bytes("\nVmRSS:") + bytes("\nVmSwap:") + bytes("\nVmPTE:")});
}

}  // namespace

Vitals read_vitals(pid_t process) {
    Vitals vitals;
    add_status(vitals, AT_FDCWD, proc_path(process, "/status"));
    // The first thread may be waiting for another, or may have ended and report no memory.
    if (!vitals.busy && vitals.threads > 1) {
        const std::string threads = proc_path(process, "/task");
        for_each_entry(AT_FDCWD, threads.c_str(), [&](int folder, const char* thread) {
            add_status(vitals, folder, std::string(thread) + "/status");
            return !vitals.busy;
        });
    }
    return vitals;
}

double cpu_seconds_of(pid_t process) {
    clockid_t clock = 0;
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) == 0) {
        ::clock_gettime(clock, &used);
    }
    return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

std::size_t thread_count(pid_t process) {
    struct stat status {};
    return ::stat(proc_path(process, "/task").c_str(), &status) == 0 ? status.st_nlink - 2 : 0;
}

bool has_thread(pid_t process, pid_t thread) {
    return ::access((proc_path(process, "/task/") + std::to_string(thread)).c_str(), F_OK) == 0;
}

}  // namespace lookback::supervision
