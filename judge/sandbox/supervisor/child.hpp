#pragma once

#include <optional>
#include <vector>

#include "judge/sandbox/protocol.hpp"
#include "judge/sandbox/supervisor/confinement.hpp"

namespace lookback::supervision {

// A confined process group, killed and reaped on destruction.
class Child {
public:
    // `files` are its input, output and errors and, for a driver, its requests and replies.
    Child(Confinement& confinement, const Command& command, std::vector<Descriptor> files);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    enum class Event { none, ended, answered, wants_thread, judge_spoke };

    Event wait_for_event(int milliseconds);

    // Tells a driver that a batch is in its requests file.
    void announce(const Order& order) const;

    void admit_thread() const;

    // Kills whatever is left, and says how the child ended and what it used in its whole life.
    Usage reap();

    pid_t pid() const { return pid_; }
    bool is_driver() const { return files_.size() > 3; }
    std::size_t printed_bytes() const { return files_[1].size() + files_[2].size(); }
    std::size_t reply_bytes() const { return is_driver() ? files_[4].size() : 0; }

private:
    std::vector<Descriptor> files_;
    const Descriptor& listener_;
    Pipe batches_;
    Pipe answers_;
    pid_t pid_ = 0;
    Descriptor ended_;
    std::optional<Usage> reaped_;
};

}  // namespace lookback::supervision
