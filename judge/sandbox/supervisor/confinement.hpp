#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <vector>

#include "judge/sandbox/protocol.hpp"

namespace lookback::supervision {

struct ResourceLimit {
    std::int64_t resource;
    std::int64_t soft;
    std::int64_t hard;
};

// What every child of one supervisor is held to.
class Confinement {
public:
    // Puts the supervisor itself under the allowlist.
    explicit Confinement(Message setup);

    const Setup& setup() const { return setup_; }

    // Confines the calling child. It shares the supervisor's memory, so: system calls only.
    bool apply();

    // Has the kernel kill a child's process group if the supervisor dies.
    bool arm_dead_mans_switch(pid_t child) const;

    // Where the supervisor's own children wait with a call of the notifylist. May be empty.
    const Descriptor& listener() const { return listener_; }

    // The parts, for a child of a fork server, which applies them itself.
    const std::vector<ResourceLimit>& resource_limits() const { return resource_limits_; }
    const Descriptor& ruleset() const { return ruleset_; }
    const std::string& notifylist_and_denylist() const { return notifylist_and_denylist_; }

private:
    bool limit_resources() const;
    bool drop_privileges() const;
    bool restrict_files() const;
    bool restrict_system_calls();

    Setup setup_;
    std::vector<ResourceLimit> resource_limits_;
    Descriptor ruleset_;
    Descriptor processor_description_;
    std::string notifylist_and_denylist_;
    std::vector<sock_filter> denylist_;
    std::vector<std::size_t> own_pid_places_;
    Pipe switch_ = make_pipe();
    Descriptor listener_;
};

}  // namespace lookback::supervision
