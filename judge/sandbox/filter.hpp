#pragma once

#include <string>

namespace lookback {

// The seccomp allowlist, as BPF instructions. A compiler may start processes; a submission may
// start only threads, and each waits for the supervisor to count it.
const std::string& system_call_filter(bool compiler);

}  // namespace lookback
