#pragma once

#include <sys/types.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/sandbox/settings.hpp"
#include "judge/sandbox/usage.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/process.hpp"

// What the judge and a supervisor say to each other. Both come from one build, so structs travel
// as bytes. The judge sends one Setup, and then Orders, each answered by a Report.
namespace lookback::supervision {

inline constexpr int channel = 0;

// Stands for the child's own id in the system call filter, until the child knows it.
inline constexpr std::uint32_t own_pid_placeholder = 0x7eadbeef;

// The signals by which people and service managers stop a program.
inline constexpr std::array stopping_signals{SIGHUP, SIGINT, SIGQUIT, SIGKILL, SIGTERM};

// How a process gets the namespaces that hide other processes from it, if it can. A supervisor that
// is given no scratch folder finds that out, and exits with the answer.
enum class Namespaces { by_privilege, in_user_namespace, refused };

// Followed by the three filters, and sent with the Landlock ruleset if there is one.
struct Setup {
    Limits limits;
    bool compiler = false;
    bool address_sanitizer = false;
    bool contained = true;
    bool forked = false;  // its children come from a fork server
    Namespaces namespaces = Namespaces::refused;
    bool switches_user = false;
    uid_t user = 0;
    gid_t group = 0;
    std::size_t allowlist_bytes = 0;
    std::size_t notifylist_bytes = 0;
};

// `run` and `start_driver` are followed by a command. They are sent with the child's descriptors 0
// to 4, then a driver's file for the copy of its replies, then the fork server's socket if any.
struct Order {
    enum class Kind { run, start_driver, exchange } kind = Kind::run;
    bool prepares = false;
    bool flushes = false;
    // It may see other processes: it holds hidden cases and so shows nothing, or it is trusted.
    bool needs_no_hiding = false;
    double time_factor = 1;
    std::uint32_t cases = 1;
    std::uint32_t request_bytes = 0;
};

// Followed by the fault's message or, without a fault, by the child's last words.
struct Report {
    Usage usage;
    enum class Fault { none, other, fork_server_lost } fault = Fault::none;
    int fault_number = 0;
};

// The fork server has died, or a child of it has before it was confined.
struct ForkServerLost : JudgeFault {
    ForkServerLost() : JudgeFault("a process that holds the imported libraries has died") {}
};

struct Message {
    std::string bytes;
    std::vector<Descriptor> descriptors;

    template <typename Header>
    Header header() const {
        Header header;
        std::memcpy(&header, bytes.data(), sizeof header);
        return header;
    }

    template <typename Header>
    std::string_view after() const {
        return std::string_view(bytes).substr(sizeof(Header));
    }
};

template <typename Header>
std::string bytes_of(const Header& header) {
    return {reinterpret_cast<const char*>(&header), sizeof header};
}

std::array<Descriptor, 2> make_channel();

// Makes system calls only. False, with errno set, if it fails.
bool send(int socket, std::string_view bytes, std::span<const int> descriptors = {});

// Empty once the other side has gone.
std::optional<Message> receive(int socket);

// A command that starts in `folder`, with the environment that every child gets.
Command command_in(const std::string& folder, std::vector<std::string> arguments,
                   std::vector<std::string> environment);

std::string encode(const Command& command);
Command decode_command(std::string_view bytes);

}  // namespace lookback::supervision
