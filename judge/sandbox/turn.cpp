// This is Lamport's bakery algorithm on byte-range locks. Each kind has a range of bytes, and a
// ticket is a read lock on the byte numbered by the time of arrival. The locked file is /proc
// itself, which every user can open, and the kernel drops the tickets of a judge that dies.
#include "judge/sandbox/turn.hpp"

#include <fcntl.h>

#include <chrono>
#include <mutex>
#include <thread>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

constexpr std::chrono::milliseconds turn_poll_period{1};
constexpr std::chrono::minutes longest_turn_wait{15};
constexpr off_t bytes_per_kind = off_t{1} << 61;

void lock_byte(const Descriptor& file, off_t byte, short type) {
    flock lock{.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    checked(::fcntl(file.get(), F_OFD_SETLK, &lock), "lock /proc");
}

bool any_is_locked(const Descriptor& file, off_t first, off_t count) {
    flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
    checked(::fcntl(file.get(), F_OFD_GETLK, &lock), "examine the locks on /proc");
    return lock.l_type != F_UNLCK;
}

}  // namespace

Turn::Turn(Kind kind) : locks_(checked(::open("/proc", O_RDONLY | O_CLOEXEC), "open /proc")) {
    using Clock = std::chrono::steady_clock;
    const bool hidden = kind == Kind::holds_hidden_cases;
    const off_t ours = hidden ? bytes_per_kind : 0;
    const off_t theirs = bytes_per_kind - ours;
    // The first byte says that a ticket is being drawn, which may turn out to be an early one.
    lock_byte(locks_, ours, F_RDLCK);
    const auto arrival = Clock::now();
    const off_t ticket = std::chrono::nanoseconds(arrival.time_since_epoch()).count();
    lock_byte(locks_, ours + ticket, F_RDLCK);
    lock_byte(locks_, ours, F_UNLCK);
    // A tie goes to the holder of hidden cases.
    while (any_is_locked(locks_, theirs, hidden ? ticket : ticket + 1)) {
        if (Clock::now() - arrival > longest_turn_wait) {
            throw JudgeFault("another run on this machine kept this one from starting");
        }
        std::this_thread::sleep_for(turn_poll_period);
    }
}

std::shared_ptr<const Turn> hidden_turn() {
    static std::mutex mutex;
    static std::weak_ptr<const Turn> current;
    const std::lock_guard lock(mutex);
    auto turn = current.lock();
    if (!turn) {
        current = turn = std::make_shared<const Turn>(Turn::Kind::holds_hidden_cases);
    }
    return turn;
}

}  // namespace lookback
