#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <stop_token>

namespace lookback {

// How soon a thread looks again when no bell rings, since an event can go unheard.
inline constexpr std::chrono::milliseconds poll_interval{250};

// Wakes threads. Read `rings`, look for work, then `wait`: a ring in between is not missed.
class Bell {
public:
    std::uint64_t rings() {
        const std::lock_guard lock(mutex_);
        return rings_;
    }

    void ring() {
        {
            const std::lock_guard lock(mutex_);
            ++rings_;
        }
        rung_.notify_all();
    }

    void wait(std::uint64_t rings_heard, const std::stop_token& stop,
              std::chrono::nanoseconds most = poll_interval) {
        std::unique_lock lock(mutex_);
        rung_.wait_for(lock, stop, most, [&] { return rings_ != rings_heard; });
    }

private:
    std::mutex mutex_;
    std::condition_variable_any rung_;
    std::uint64_t rings_ = 0;
};

inline void wait_a_moment(const std::stop_token& stop) {
    Bell().wait(0, stop);
}

}  // namespace lookback
