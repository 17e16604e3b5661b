#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace lookback::testing {

// Whether `condition` comes true. It waits long enough for a heavily loaded machine.
inline bool eventually(const std::function<bool()>& condition,
                       std::chrono::seconds most = std::chrono::seconds(120)) {
    const auto deadline = std::chrono::steady_clock::now() + most;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace lookback::testing
