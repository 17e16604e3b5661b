#pragma once

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace lookback {

// The cores that this process may use.
inline unsigned usable_cores() {
    cpu_set_t usable;
    return ::sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

// Calls `work` with each number below `count`, on all cores. If a call throws, so does this.
template <typename Work>
void for_each_in_parallel(std::size_t count, Work work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads(std::min<std::size_t>(usable_cores(), count));
    for (auto& thread : threads) {
        thread = std::async(std::launch::async, [&] {
            for (std::size_t index = 0; (index = next++) < count;) {
                work(index);
            }
        });
    }
    for (auto& thread : threads) {
        thread.get();
    }
}

}  // namespace lookback
