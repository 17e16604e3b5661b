// The process model.
//
// A Sandbox is a scratch folder and a supervisor: a small, single-threaded, static program that
// the judge carries inside itself. The supervisor starts each child, which confines itself before
// it execs (supervisor/confinement.cpp), and then watches it (supervisor/watch.cpp). The supervisor
// never holds the seed or an answer. When its channel closes, because the Sandbox is destroyed or
// the judge has died, it kills the child and deletes the folder. If it is killed itself, the
// kernel kills the child.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/sandbox/settings.hpp"
#include "judge/sandbox/usage.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/files.hpp"

namespace lookback {

struct Policy {
    Limits limits;
    Containment containment;
    std::vector<fs::path> readable;  // beyond the system's programs and libraries
    // A compiler may start processes, and its limits bind each of them separately.
    bool compiler = false;
};

// Arguments (the first is a path, absolute or from the scratch folder) and extra environment.
struct Invocation {
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
};

// Throws JudgeFault, with the remedy, if this machine cannot give that containment.
void require_containment(const Containment& containment);

// Runs one child at a time. Every member throws JudgeFault when the judge is at fault.
class Sandbox {
public:
    explicit Sandbox(const Policy& policy);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    const fs::path& scratch() const { return supervisor_.scratch; }

    // Puts a file in the scratch folder. `name` is relative and has no "..".
    void stage(const fs::path& name, std::string_view contents) const;

    // Runs a child to its end.
    Usage run(const Invocation& invocation, const Descriptor& input);

    // Starts a driver and waits until it answers or ends. Beside the usual three, it holds
    //   3  requests, a file      5  a pipe that brings two uint32 for each batch: cases and bytes
    //   4  replies, a file       6  a pipe for one byte, after loading and after each batch
    // A case's time starts again whenever the replies grow.
    Usage start_driver(const Invocation& invocation, const Descriptor& input);
    Usage exchange(std::span<const std::string_view> request, std::size_t cases);

    // From the latest run, start or exchange.
    const Descriptor& output() const { return output_; }
    const Descriptor& errors() const { return errors_; }
    const Descriptor& replies() const { return replies_; }

private:
    // Closing the channel tells the supervisor to clean up, and this waits until it has.
    struct Supervisor {
        ~Supervisor();
        fs::path scratch;
        Descriptor channel;
        pid_t pid = 0;
    };

    std::string encode(const Invocation& invocation) const;
    Usage ask(const std::string& order, std::span<const int> descriptors);

    Supervisor supervisor_;
    Descriptor output_ = make_memory_file();
    Descriptor errors_ = make_memory_file();
    Descriptor requests_;
    Descriptor replies_;
};

}  // namespace lookback
