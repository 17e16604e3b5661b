#pragma once

#include <atomic>
#include <memory>

namespace lookback {

// The cores that grading may use. Each submission takes one, and a program borrows any that are
// left over to run several of its cases at once.
class Cores {
    struct GiveBack {
        void operator()(Cores* cores) const { ++cores->free_; }
    };

public:
    using Claim = std::unique_ptr<Cores, GiveBack>;

    explicit Cores(unsigned count) : free_(static_cast<int>(count)) {}

    // Never waits: a borrower leaves as soon as it sees the cores overbooked.
    Claim take() {
        --free_;
        return Claim(this);
    }

    // Null if none is free.
    Claim borrow() {
        int free = free_;
        return Claim(free > 0 && free_.compare_exchange_strong(free, free - 1) ? this : nullptr);
    }

    bool overbooked() const { return free_ < 0; }

private:
    std::atomic<int> free_;
};

}  // namespace lookback
