#pragma once

#include <cstddef>

namespace lookback {

// Enough for a thread per key.
inline constexpr std::size_t max_threads = 1100;
// Beyond what the judge put in the scratch folder. A folder counts as a file.
inline constexpr std::size_t max_scratch_files = 256;
inline constexpr std::size_t max_scratch_bytes = std::size_t{64} << 20;

enum class Ending {
    answered,  // a driver finished its batch and is waiting for the next
    exited,
    signalled,
    out_of_time,
    idle,
    out_of_memory,
    too_much_output,
    scratch_full,
    too_many_threads,
};

// How a run, or a driver's batch, went.
struct Usage {
    Ending ending = Ending::exited;
    int code = 0;  // the exit status or the signal
    double cpu_seconds = 0;
    std::size_t memory_bytes = 0;
    double spent_seconds = 0;  // of CPU and sleep in all, while `cpu_seconds` is the slowest case's

    bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace lookback
