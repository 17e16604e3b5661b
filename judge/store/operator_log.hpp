#pragma once

#include <chrono>
#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>

#include "judge/support/text.hpp"

namespace lookback {

inline void tell_operator(std::string_view message) {
    std::fprintf(stderr, "lookback: %s\n", printable(message).c_str());
}

// Reports a fault that threads keep running into, but not on every try.
class ThrottledLog {
public:
    void report(const std::exception& fault) {
        const std::lock_guard lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        if (now >= quiet_until_) {
            quiet_until_ = now + quiet_time;
            tell_operator(std::string(fault.what()) + "; trying again");
        }
    }

private:
    static constexpr std::chrono::seconds quiet_time{30};

    std::mutex mutex_;
    std::chrono::steady_clock::time_point quiet_until_;
};

}  // namespace lookback
