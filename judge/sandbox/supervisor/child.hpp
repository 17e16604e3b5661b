#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/sandbox/protocol.hpp"
#include "judge/sandbox/supervisor/confinement.hpp"
#include "judge/sandbox/supervisor/forked.hpp"
#include "judge/sandbox/supervisor/notifications.hpp"
#include "judge/sandbox/supervisor/reply_copy.hpp"

namespace lookback::supervision {

// What a child had used before it ran any of the student's code.
struct Baseline {
    double cpu_seconds = 0;
    std::size_t memory_bytes = 0;
};

// A confined process group, killed and reaped on destruction.
class Child {
public:
    // `files` are those that came with the order.
    Child(Confinement& confinement, const Order& order, const Command& command,
          std::vector<Descriptor> files);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    enum class Event { none, ended, answered, notification, judge_spoke };

    Event wait_for_event(int milliseconds);

    // Tells a driver that a batch is in its requests file.
    void announce(const Order& order);

    // Empty while it is still preparing.
    const std::optional<Baseline>& baseline();

    // Tells a child that prepares or flushes that its time is up, and waits a moment for it.
    std::string ask_for_last_words();

    void send_signal(int signal) const;

    // Kills whatever is left, and says how the child ended and what it used in its whole life.
    // Empty if that was lost with its fork server.
    std::optional<Exit> reap();

    pid_t pid() const { return pid_; }
    std::size_t printed_bytes() const { return files_[1].size() + files_[2].size(); }
    Notifications& notifications() { return *notifications_; }
    // A driver's.
    std::optional<ReplyCopy>& replies() { return replies_; }

private:
    std::vector<int> prepare_descriptors(const Order& order);
    void kill_group() const;
    Exit reap_own_child() const;

    std::vector<Descriptor> files_;
    bool may_leave_group_;
    bool has_last_words_;
    std::optional<ReplyCopy> replies_;
    Pipe batches_;
    Pipe answers_;
    Pipe status_;
    std::optional<Baseline> baseline_;
    std::optional<ForkedProcess> forked_;
    pid_t pid_ = 0;
    Descriptor ended_;
    std::optional<Notifications> notifications_;
    bool reaped_ = false;
};

}  // namespace lookback::supervision
