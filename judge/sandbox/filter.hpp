#pragma once

#include <string>

namespace lookback {

// Two seccomp filters, as BPF instructions. The kernel compiles a filter each time it is installed,
// in time that grows with its length, so the long one is installed once and inherited.
struct Filters {
    // Binds the supervisor and so its children. Each new thread waits for the supervisor's leave.
    std::string allowlist;
    // Binds each child: takes back the few calls that only a supervisor may make.
    std::string denylist;
};

// A compiler may start processes; a submission may start only threads.
const Filters& system_call_filters(bool compiler);

}  // namespace lookback
