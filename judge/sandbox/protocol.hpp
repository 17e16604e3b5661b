#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/sandbox/settings.hpp"
#include "judge/sandbox/usage.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/process.hpp"

// What the judge and a supervisor say to each other. Both come from one build, so structs travel
// as bytes. The judge sends one Setup, and then Orders, each answered by a Report.
namespace lookback::supervision {

inline constexpr int channel = 0;

// Stands for the child's own id in the system call filter, until the child knows it.
inline constexpr std::uint32_t own_pid_placeholder = 0x7eadbeef;

// Followed by the allowlist and the denylist, and sent with the Landlock ruleset if there is one.
struct Setup {
    Limits limits;
    bool compiler = false;
    bool contained = true;
    bool switches_user = false;
    uid_t user = 0;
    gid_t group = 0;
    std::size_t allowlist_bytes = 0;
};

// `run` and `start_driver` are followed by a command and sent with the child's descriptors.
struct Order {
    enum class Kind { run, start_driver, exchange } kind = Kind::run;
    std::uint32_t cases = 1;
    std::uint32_t request_bytes = 0;
};

struct Report {
    Usage usage;
    int fault_number = 0;
    std::array<char, 400> fault{};  // empty unless the judge is at fault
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

std::string encode(const Command& command);
Command decode_command(std::string_view bytes);

}  // namespace lookback::supervision
