#pragma once

#include <linux/filter.h>

#include <vector>

#include "judge/sandbox/protocol.hpp"

namespace lookback::supervision {

// What every child of one supervisor is held to.
class Confinement {
public:
    // Puts the supervisor itself under the allowlist.
    explicit Confinement(Message setup);

    const Setup& setup() const { return setup_; }

    // Confines the calling child. It shares the supervisor's memory, so: system calls only.
    bool apply();

    // Where new threads wait to be counted. Empty if they need not wait.
    const Descriptor& listener() const { return listener_; }

private:
    bool arm_dead_mans_switch() const;
    bool limit_resources() const;
    bool drop_privileges() const;
    bool restrict_files() const;
    bool restrict_system_calls();

    Setup setup_;
    Descriptor ruleset_;
    std::vector<sock_filter> denylist_;
    std::vector<std::size_t> own_pid_places_;
    Pipe switch_ = make_pipe();
    Descriptor listener_;
};

}  // namespace lookback::supervision
