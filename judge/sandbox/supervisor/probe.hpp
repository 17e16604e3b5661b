#pragma once

#include <sys/types.h>

#include <cstddef>

// Measurements of a live process. One that has just ended measures as zero.
namespace lookback::supervision {

struct Vitals {
    std::size_t peak_memory_bytes = 0;
    std::size_t threads = 0;
    bool busy = false;     // some thread is running, or waits for a core or the disk
    bool stopped = false;  // by a signal
};

Vitals read_vitals(pid_t process);
double cpu_seconds_of(pid_t process);
std::size_t thread_count(pid_t process);
bool has_thread(pid_t process, pid_t thread);

}  // namespace lookback::supervision
