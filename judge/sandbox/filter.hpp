#pragma once

#include <string>

namespace lookback {

// Three seccomp filters, as BPF instructions. The kernel compiles a filter each time it is
// installed, in time that grows with its length, so the long one is installed once and inherited.
struct Filters {
    // Binds a supervisor or a fork server, and so its children.
    std::string allowlist;
    // Makes a few calls, such as starting a thread, wait for the supervisor. Compilers have none.
    std::string notifylist;
    // Binds each child: takes back the few calls that only a supervisor may make.
    std::string denylist;
};

// A compiler may start processes; a submission may start only threads.
const Filters& system_call_filters(bool compiler);

}  // namespace lookback
