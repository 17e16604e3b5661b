#include "judge/sandbox/supervisor/probe.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <memory>

#include "judge/support/descriptor.hpp"

namespace lookback::supervision {
namespace {

std::string proc_path(pid_t process, const char* rest) {
    return "/proc/" + std::to_string(process) + rest;
}

// Calls `visit(folder, name)` for each entry until it returns false.
void for_each_entry(const std::string& path, const auto& visit) {
    const auto close = [](DIR* open) { ::closedir(open); };
    const std::unique_ptr<DIR, decltype(close)> folder(::opendir(path.c_str()));
    while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != ".." && !visit(::dirfd(folder.get()), entry->d_name)) {
            return;
        }
    }
}

void add_status(Vitals& vitals, int folder, const std::string& path) {
    const Descriptor file(::openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 16384> text;
    text[std::max<ssize_t>(::read(file.get(), text.data(), text.size() - 1), 0)] = '\0';
    const auto field = [&](const char* name) {
        const char* found = std::strstr(text.data(), name);
        return found != nullptr ? found + std::strlen(name) : "";
    };
    const auto bytes = [&](const char* name) -> std::size_t {
        return std::strtoull(field(name), nullptr, 10) * 1024;
    };
    const char state = *field("\nState:\t");
    vitals.busy = vitals.busy || state == 'R' || state == 'D';
    vitals.peak_memory_bytes =
        std::max({vitals.peak_memory_bytes, bytes("\nVmHWM:"),
                  bytes("\nVmRSS:") + bytes("\nVmSwap:") + bytes("\nVmPTE:")});
}

}  // namespace

Vitals read_vitals(pid_t process) {
    Vitals vitals;
    add_status(vitals, AT_FDCWD, proc_path(process, "/status"));
    // The first thread may be waiting for another, or may have ended and report no memory.
    if (!vitals.busy) {
        for_each_entry(proc_path(process, "/task"), [&](int folder, const char* thread) {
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

FolderSize measure_folder(const std::string& path, std::size_t most_files) {
    FolderSize size;
    for_each_entry(path, [&](int folder, const char* name) {
        struct stat status {};
        ::fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW);
        size.bytes += static_cast<std::size_t>(status.st_size);
        return ++size.files <= most_files;
    });
    return size;
}

}  // namespace lookback::supervision
