#pragma once

#include <sys/sysinfo.h>

#include <bitset>
#include <csignal>

#include "judge/support/descriptor.hpp"

namespace lookback::supervision {

// The machine's figures, without those that other processes can change. Its first call must come
// before the notifylist is installed.
const struct sysinfo& steady_system_information();

// Answers the system calls that the notifylist makes a child wait with.
class Notifications {
public:
    Notifications(const Descriptor& listener, pid_t child) : listener_(listener), child_(child) {}

    const Descriptor& listener() const { return listener_; }

    // Answers one call. False if it asks for a thread too many, and then it stays unanswered.
    bool answer();

    // Whether a call is waiting for its answer.
    bool is_pending() const;

    // Whether the child's own doing can explain this signal.
    bool may_have_caused(int signal) const;

private:
    void note_signal(int signal);

    const Descriptor& listener_;
    pid_t child_;
    std::bitset<NSIG> requested_signals_;
};

}  // namespace lookback::supervision
