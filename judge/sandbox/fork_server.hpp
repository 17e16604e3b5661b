// A fork server is an interpreter that has imported some libraries and then only forks. Starting a
// child that way takes milliseconds, where importing PyTorch takes seconds.
//
// It runs the judge's own code, never a student's, and is never told anything about a submission:
// each child gets its orders from its own supervisor, after the fork (supervisor/forked.hpp).
//
// Descriptor 3 is its socket. It is first sent the number of the seccomp system call, as an int64,
// and the allowlist, which is empty if its children are not contained. When it has imported the
// libraries, deleted its folder and installed the allowlist, it answers with an int64: the bytes of
// memory that it holds. It exits when the socket closes, or when it has long had nothing to do.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/sandbox/scratch.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/support/descriptor.hpp"

namespace lookback {

struct ForkServerRecipe {
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    std::map<std::string, std::string> files;  // for the folder in which it starts
    std::string identity;                      // changes when its libraries do
};

class ForkServer {
public:
    // Returns when it is ready. Throws JudgeFault if it does not get there.
    ForkServer(const ForkServerRecipe& recipe, const Limits& limits, bool contained);

    const Descriptor& socket() const { return process_.socket; }
    std::size_t memory_bytes() const { return memory_bytes_; }
    bool is_alive() const;

private:
    struct Process {
        ~Process();
        Scratch folder;
        Descriptor socket;
        pid_t pid = 0;
    };

    Process process_;
    std::size_t memory_bytes_ = 0;
};

// A running server for the recipe, started if need be. The latest few are kept for later calls,
// within a bound on their number and their memory.
std::shared_ptr<const ForkServer> find_fork_server(const ForkServerRecipe& recipe,
                                                   const Limits& limits, bool contained);

}  // namespace lookback
