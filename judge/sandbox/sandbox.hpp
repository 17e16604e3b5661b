// The sandbox runs code that nobody trusts, holds it to its limits and measures it.
//
// A Sandbox is a scratch folder and a supervisor: a small, single-threaded, static program that
// the judge carries inside itself. The supervisor starts each child, which confines itself before
// it execs (supervisor/confinement.cpp), or has a fork server start it (fork_server.hpp), and then
// watches it (supervisor/watch.cpp). The supervisor never holds the seed or an expected answer.
// When its channel closes, because the Sandbox is destroyed or the judge has died, it kills the
// child and deletes the folder. If it is killed itself, the kernel kills the child.
//
// A child sees no other process (supervisor/namespaces.hpp). Where the kernel does not allow that,
// it never runs at the same time as one that holds a hidden case (turn.hpp).
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/sandbox/fork_server.hpp"
#include "judge/sandbox/scratch.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/sandbox/turn.hpp"
#include "judge/sandbox/usage.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/files.hpp"

namespace lookback {

namespace supervision {
struct Order;
}

struct Policy {
    Limits limits;
    Containment containment;
    std::vector<fs::path> readable;  // beyond the system's programs and libraries
    // A compiler may start processes, and its limits bind each of them separately.
    bool compiler = false;
    // The author's own code. It neither pries nor signals to those who do, so it takes no turns.
    bool trusted = false;
    // For AddressSanitizer, which only `fuzz` uses: a child may reserve any amount of address
    // space, and read its own /proc/self/maps.
    bool address_sanitizer = false;
};

struct Invocation {
    std::vector<std::string> arguments;  // the first is a path, absolute or from the scratch folder
    std::vector<std::string> environment;  // beyond PATH, HOME and the like

    // The child first prepares, as by importing libraries, and runs none of the student's code
    // until it has written what that took to descriptor 7: its CPU seconds as a double, and its
    // peak bytes of memory as an int64. The limits count from there. When it runs out of time it is
    // sent SIGXCPU, and may write its last words to the same descriptor.
    bool prepares = false;
    // It is sent SIGXCPU too when it runs out of time, so that it can flush what it has printed.
    bool flushes = false;
    // How many time limits a driver has for loading.
    double load_time_factor = 1;
    // If set, the child is forked from this server and is handed the arguments. That must hold for
    // all of a sandbox's children or for none, and they must prepare.
    std::shared_ptr<const ForkServerRecipe> fork_server;
};

// Throws JudgeFault, with the remedy, if this machine cannot give that containment.
void require_containment(const Containment& containment);

// Whether runs have to take turns, because the kernel refuses the namespaces that would hide them.
bool runs_take_turns(const Containment& containment);

// Runs one child at a time. Every member throws JudgeFault when the judge is at fault, which
// includes a signal from outside.
class Sandbox {
public:
    explicit Sandbox(Policy policy);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    const fs::path& scratch() const { return supervisor_.scratch.path(); }

    // Puts a file in the scratch folder. `name` is relative and has no "..". Unless the children
    // are compilers, each starts with the staged files and no others.
    void stage(const fs::path& name, std::string_view contents);

    // Call this before a submission gets its first hidden case. Its output must not be shown from
    // then on. Until the sandbox is destroyed, other sandboxes' runs may have to wait for it.
    void hold_hidden_cases();

    // Runs a child to its end. Beside the usual three descriptors, it holds 4 for replies.
    Usage run(const Invocation& invocation, const Descriptor& input);

    // Starts a driver and waits until it answers or ends. Beside the usual three, it holds
    //   3  requests, a file      5  a pipe that brings two uint32 for each batch: cases and bytes
    //   4  replies, a file       6  a pipe for one byte, after loading and after each batch
    // A reply is an int32 kind, an int32 size and that many bytes. In a batch, each whole reply
    // ends a case's time and starts the next one's, and cannot be changed afterwards.
    Usage start_driver(const Invocation& invocation, const Descriptor& input);
    Usage exchange(std::span<const std::string_view> request, std::size_t cases);

    // From the latest run, start or exchange.
    const Descriptor& output() const { return output_; }
    const Descriptor& errors() const { return errors_; }
    const Descriptor& replies() const { return replies_; }
    // What a child that prepares said when its time ran out, such as the line that it was running.
    const std::string& last_words() const { return last_words_; }

private:
    // Closing the channel tells the supervisor to clean up, and this waits until it has.
    struct Supervisor {
        ~Supervisor();
        Scratch scratch;
        Descriptor channel;
        pid_t pid = 0;
    };

    void set_up(bool forked);
    Usage start(supervision::Order order, const Invocation& invocation,
                const std::vector<int>& descriptors);
    Usage ask(supervision::Order order, std::string_view command, std::span<const int> descriptors);

    Policy policy_;
    // These two must outlast the supervisor's child.
    std::shared_ptr<const Turn> hidden_turn_;
    std::shared_ptr<const ForkServer> fork_server_;
    Supervisor supervisor_;
    bool is_set_up_ = false;
    Descriptor output_ = make_memory_file();
    Descriptor errors_ = make_memory_file();
    Descriptor requests_ = make_memory_file();
    Descriptor replies_ = make_memory_file();
    std::string last_words_;
};

}  // namespace lookback
