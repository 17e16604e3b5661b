#pragma once

#include <sys/types.h>

#include <cstddef>
#include <string>

// Measurements of a live process and its folder. A process that has just ended measures as zero.
namespace lookback::supervision {

struct Vitals {
    std::size_t peak_memory_bytes = 0;
    bool busy = false;  // some thread is running, or waits for a core or the disk
};

Vitals read_vitals(pid_t process);
double cpu_seconds_of(pid_t process);
std::size_t thread_count(pid_t process);

struct FolderSize {
    std::size_t files = 0;
    std::size_t bytes = 0;
};

// Stops counting after `most_files`.
FolderSize measure_folder(const std::string& path, std::size_t most_files);

}  // namespace lookback::supervision
