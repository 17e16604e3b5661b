// A supervisor's side of starting a child from a fork server (../fork_server.hpp).
//
// The supervisor sends the server one end of a new socket. On that socket:
//   1. The server forks, and answers with two int64: the child's id, and an errno or 0.
//   2. The supervisor sends a ForkOrder.
//   3. The child confines itself as Confinement::apply would, answers as the server did, and closes
//      its end. Its seccomp listener comes with the answer.
//
// When the supervisor shuts its end for writing or dies, the server kills and reaps the child, and
// sends an Exit.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "judge/sandbox/supervisor/confinement.hpp"

namespace lookback::supervision {

// Followed by the resource limits, the notifylist, the denylist and the command. It is sent with
// the child's eight descriptors, and then the Landlock ruleset if there is one.
struct ForkOrder {
    std::int64_t namespace_flags;  // for unshare(), or 0 to leave /proc as it is
    std::int64_t user;             // or -1 to stay the same
    std::int64_t group;
    std::int64_t own_pid_placeholder;
    std::int64_t resource_limit_count;
    std::int64_t notifylist_bytes;
    std::int64_t denylist_bytes;  // 0 if it is not contained
};

struct Exit {
    std::int64_t status = 0;  // as wait() gives it
    double cpu_seconds = 0;
    std::int64_t memory_bytes = 0;
};

class ForkedProcess {
public:
    // Throws ForkServerLost if the server or the new child has died.
    ForkedProcess(const Descriptor& server, const Confinement& confinement, const Order& order,
                  const Command& command, std::vector<int> descriptors);

    pid_t pid() const { return pid_; }
    const Descriptor& listener() const { return listener_; }

    // Waits until the server has reaped it, or has died. False if the server is frozen.
    bool have_reaped() const;

    // Likewise, and tells how it ended. Empty if that was lost with the server.
    std::optional<Exit> reap() const;

private:
    bool await_message(const Descriptor& ended = {}) const;
    Message await_answer(const Command& command, const Descriptor& ended = {}) const;

    Descriptor socket_;
    Descriptor listener_;
    pid_t pid_ = 0;
};

}  // namespace lookback::supervision
