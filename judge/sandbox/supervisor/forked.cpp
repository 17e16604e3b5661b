#include "judge/sandbox/supervisor/forked.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace lookback::supervision {
namespace {

// Forking takes milliseconds, so a server that is silent for this long is frozen.
constexpr int server_patience_milliseconds = 120'000;

struct Answer {
    std::int64_t pid;
    std::int64_t error;
};

std::int64_t namespace_flags(const Setup& setup, const Order& order) {
    if (order.needs_no_hiding || setup.namespaces == Namespaces::refused) {
        return 0;
    }
    return CLONE_NEWNS | (setup.namespaces == Namespaces::in_user_namespace ? CLONE_NEWUSER : 0);
}

std::string fork_order(const Confinement& confinement, const Order& order, const Command& command) {
    const Setup& setup = confinement.setup();
    const std::string filters = setup.contained ? confinement.notifylist_and_denylist() : "";
    const std::size_t notifylist_bytes = setup.contained ? setup.notifylist_bytes : 0;
    std::string bytes = bytes_of(
        ForkOrder{.namespace_flags = namespace_flags(setup, order),
                  .user = setup.switches_user ? std::int64_t{setup.user} : -1,
                  .group = setup.group,
                  .own_pid_placeholder = own_pid_placeholder,
                  .resource_limit_count = std::ssize(confinement.resource_limits()),
                  .notifylist_bytes = static_cast<std::int64_t>(notifylist_bytes),
                  .denylist_bytes = static_cast<std::int64_t>(filters.size() - notifylist_bytes)});
    for (const ResourceLimit& limit : confinement.resource_limits()) {
        bytes += bytes_of(limit);
    }
    return bytes + filters + encode(command);
}

}  // namespace

ForkedProcess::ForkedProcess(const Descriptor& server, const Confinement& confinement,
                             const Order& order, const Command& command,
                             std::vector<int> descriptors) {
    if (confinement.ruleset()) {
        descriptors.push_back(confinement.ruleset().get());
    }
    auto [ours, theirs] = make_channel();
    socket_ = std::move(ours);
    if (!send(server.get(), "fork", std::array{theirs.get()})) {
        throw ForkServerLost();
    }
    theirs = Descriptor();
    pid_ = static_cast<pid_t>(await_answer(command).header<Answer>().pid);
    // The server keeps the child's end of the socket open, so the socket cannot show its death.
    const Descriptor ended(static_cast<int>(::syscall(SYS_pidfd_open, pid_, 0)));
    if (!send(socket_.get(), fork_order(confinement, order, command), descriptors)) {
        if (errno == EPIPE) {
            throw ForkServerLost();
        }
        throw_system_fault("pass a child its files");
    }
    Message confined = await_answer(command, ended);
    if (!confined.descriptors.empty()) {
        listener_ = std::move(confined.descriptors.front());
    }
    if (!confinement.arm_dead_mans_switch(pid_)) {
        throw ForkServerLost();
    }
}

bool ForkedProcess::have_reaped() const {
    ::shutdown(socket_.get(), SHUT_WR);
    return await_message();
}

std::optional<Exit> ForkedProcess::reap() const {
    const auto message = have_reaped() ? receive(socket_.get()) : std::nullopt;
    return message ? std::optional(message->header<Exit>()) : std::nullopt;
}

bool ForkedProcess::await_message(const Descriptor& ended) const {
    std::array<pollfd, 2> watched{{{socket_.get(), POLLIN, 0}, {ended.get(), POLLIN, 0}}};
    TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), server_patience_milliseconds));
    return watched[0].revents != 0;
}

Message ForkedProcess::await_answer(const Command& command, const Descriptor& ended) const {
    auto message = await_message(ended) ? receive(socket_.get()) : std::nullopt;
    if (!message) {
        throw ForkServerLost();
    }
    if (const auto error = message->header<Answer>().error; error != 0) {
        errno = static_cast<int>(error);
        throw_system_fault("start " + command.arguments.front());
    }
    return std::move(*message);
}

}  // namespace lookback::supervision
