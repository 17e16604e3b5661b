#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <stop_token>

namespace lookback {

// A notification from another process can be lost, so waiting threads also poll this often.
inline constexpr std::chrono::milliseconds poll_interval{250};

// Wakes threads. Read `count`, look for work, then `wait` with that count: a notification that
// came in between is not missed.
class Notifier {
public:
    std::uint64_t count() {
        const std::lock_guard lock(mutex_);
        return count_;
    }

    void notify() {
        {
            const std::lock_guard lock(mutex_);
            ++count_;
        }
        changed_.notify_all();
    }

    // For `poll_interval` at most.
    void wait(std::uint64_t count_seen, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, stop, poll_interval, [&] { return count_ != count_seen; });
    }

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t count_ = 0;
};

inline void sleep_one_interval(const std::stop_token& stop) {
    Notifier().wait(0, stop);
}

}  // namespace lookback
