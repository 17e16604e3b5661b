#include "judge/sandbox/protocol.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include "judge/support/errors.hpp"

namespace lookback::supervision {
namespace {

constexpr std::size_t most_attached = 12;
constexpr std::size_t most_message_bytes = 65536;

struct alignas(cmsghdr) Attachments {
    std::array<char, CMSG_SPACE(most_attached * sizeof(int))> bytes{};
};

}  // namespace

std::array<Descriptor, 2> make_channel() {
    int ends[2];
    checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket pair");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool send(int socket, std::string_view bytes, std::span<const int> descriptors) {
    if (bytes.size() > most_message_bytes || descriptors.size() > most_attached) {
        errno = EMSGSIZE;
        return false;
    }
    iovec data{const_cast<char*>(bytes.data()), bytes.size()};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1};
    Attachments attachments;
    if (!descriptors.empty()) {
        message.msg_control = &attachments;
        message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
    }
    // The kernel counts the descriptors that all of a user's processes have sent and not yet
    // received, against the sender's limit on open files. They arrive soon, which makes room.
    constexpr int most_waits = 12'000;
    constexpr timespec wait{.tv_nsec = 5'000'000};
    for (int waits = 0; TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL)) < 0;) {
        if (errno != ETOOMANYREFS || ++waits > most_waits) {
            return false;
        }
        ::nanosleep(&wait, nullptr);
    }
    return true;
}

std::optional<Message> receive(int socket) {
    std::array<char, most_message_bytes> buffer;
    iovec data{buffer.data(), buffer.size()};
    Attachments attachments;
    msghdr message{.msg_iov = &data,
                   .msg_iovlen = 1,
                   .msg_control = &attachments,
                   .msg_controllen = sizeof attachments};
    const auto size = TEMP_FAILURE_RETRY(::recvmsg(socket, &message, MSG_CMSG_CLOEXEC));
    if (size <= 0) {
        return std::nullopt;
    }
    Message received{std::string(buffer.data(), static_cast<std::size_t>(size)), {}};
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&message)) {
        for (std::size_t at = 0; CMSG_LEN(at) < rights->cmsg_len; at += sizeof(int)) {
            int number = 0;
            std::memcpy(&number, CMSG_DATA(rights) + at, sizeof number);
            received.descriptors.emplace_back(number);
        }
    }
    if ((message.msg_flags & MSG_CTRUNC) != 0) {
        throw JudgeFault("too many files are open; raise the limit (ulimit -n)");
    }
    return received;
}

Command command_in(const std::string& folder, std::vector<std::string> arguments,
                   std::vector<std::string> environment) {
    environment.insert(environment.end(), {"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "TZ=UTC0",
                                           "HOME=" + folder, "TMPDIR=" + folder});
    return {std::move(arguments), std::move(environment), folder};
}

// Each string ends in a zero byte and starts with a letter that says what it is.
std::string encode(const Command& command) {
    std::string bytes;
    for (const std::string& argument : command.arguments) {
        bytes.append("a").append(argument, 0, argument.find('\0')).push_back('\0');
    }
    for (const std::string& variable : command.environment) {
        bytes.append("e").append(variable, 0, variable.find('\0')).push_back('\0');
    }
    return bytes;
}

Command decode_command(std::string_view bytes) {
    Command command;
    while (!bytes.empty()) {
        const std::size_t end = bytes.find('\0');
        (bytes.front() == 'a' ? command.arguments : command.environment)
            .emplace_back(bytes.substr(1, end - 1));
        bytes.remove_prefix(end + 1);
    }
    return command;
}

}  // namespace lookback::supervision
