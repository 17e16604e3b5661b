#include "judge/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

#include "judge/sandbox/filter.hpp"
#include "judge/sandbox/folder.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/protocol.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

const EmbeddedFiles& supervisor_files();

namespace {

using supervision::bytes_of;
using supervision::Namespaces;
using supervision::Order;
using supervision::Report;

passwd find_user(const std::string& name) {
    passwd user{};
    passwd* found = nullptr;
    std::array<char, 16384> strings;
    ::getpwnam_r(name.c_str(), &user, strings.data(), strings.size(), &found);
    if (found == nullptr || user.pw_uid == 0) {
        throw InputError("--run-as needs an existing user other than root, not '" + name + "'");
    }
    return {.pw_uid = user.pw_uid, .pw_gid = user.pw_gid};
}

pid_t start_supervisor(std::vector<std::string> arguments, int channel) {
    static const Descriptor program =
        make_sealed_file(supervisor_files().at("supervisor")).reopen(O_RDONLY);
    const Descriptor nothing(checked(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
    arguments.insert(arguments.begin(), "/proc/self/fd/3");
    // In a session of its own it outlives Ctrl-C, and its children have no terminal.
    return spawn(
        {std::move(arguments)},
        {channel < 0 ? nothing.get() : channel, nothing.get(), nothing.get(), program.get()},
        [] { return ::setsid() >= 0; });
}

Namespaces namespaces_for(const Containment& containment) {
    if (!containment.enabled) {
        return Namespaces::refused;
    }
    static const auto found = static_cast<Namespaces>(
        std::min(wait_for(start_supervisor({}, -1)), static_cast<int>(Namespaces::refused)));
    // A user namespace has no second user to switch to.
    const bool usable = found == Namespaces::by_privilege || containment.user.empty();
    return usable ? found : Namespaces::refused;
}

// A hard limit inherited from the shell would stop a submission that is within its own.
void require_room(const Limits& limits) {
    for (const auto& [resource, option] :
         {std::pair(RLIMIT_FSIZE, "-f"), {RLIMIT_DATA, "-d"}, {RLIMIT_AS, "-v"}}) {
        rlimit inherited{};
        ::getrlimit(resource, &inherited);
        if (inherited.rlim_max <=
            (resource == RLIMIT_FSIZE ? limits.output_bytes : limits.memory_bytes)) {
            throw JudgeFault(std::string("this shell's limit (ulimit ") + option + ") is too low");
        }
    }
}

}  // namespace

void require_containment(const Containment& containment) {
    if (!containment.user.empty()) {
        find_user(containment.user);
        if (::geteuid() != 0) {
            throw InputError("--run-as needs root");
        }
    } else if (containment.enabled && landlock_version() == 0) {
        throw JudgeFault(
            "submissions cannot be contained here, because Landlock is missing or switched off. "
            "Use Linux 5.13 or later with landlock in its lsm= list (in a container, Docker 23 or "
            "later). For code that you trust, pass --no-sandbox");
    }
}

bool runs_take_turns(const Containment& containment) {
    return containment.enabled && namespaces_for(containment) == Namespaces::refused;
}

Sandbox::Supervisor::~Supervisor() {
    channel = Descriptor();
    if (pid > 0) {
        int status = 0;
        TEMP_FAILURE_RETRY(::waitpid(pid, &status, 0));
        if (status != 0) {
            supervision::remove_folder(scratch.path());
        }
    }
}

Sandbox::Sandbox(Policy policy) : policy_(std::move(policy)) {
    require_containment(policy_.containment);
    require_room(policy_.limits);
    // The supervisor comes first, so that the folder is never without someone to delete it.
    auto [ours, theirs] = supervision::make_channel();
    supervisor_.channel = std::move(ours);
    supervisor_.pid = start_supervisor({scratch()}, theirs.get());
    supervisor_.scratch.make();
}

void Sandbox::stage(const fs::path& name, std::string_view contents) {
    if (policy_.compiler) {
        supervisor_.scratch.write(name, contents);
    } else {
        supervisor_.scratch.stage(name, contents);
    }
}

// Even if this judge's children are hidden from each other, another judge's may see them.
void Sandbox::hold_hidden_cases() {
    if (policy_.containment.enabled && !policy_.trusted && !hidden_turn_) {
        hidden_turn_ = hidden_turn();
    }
}

Usage Sandbox::run(const Invocation& invocation, const Descriptor& input) {
    return start({Order::Kind::run}, invocation,
                 {input.get(), output_.get(), errors_.get(), requests_.get(), replies_.get()});
}

Usage Sandbox::start_driver(const Invocation& invocation, const Descriptor& input) {
    const Descriptor own_replies = make_memory_file();
    return start({.kind = Order::Kind::start_driver, .time_factor = invocation.load_time_factor},
                 invocation,
                 {input.get(), output_.get(), errors_.get(), requests_.get(), own_replies.get(),
                  replies_.get()});
}

Usage Sandbox::exchange(std::span<const std::string_view> request, std::size_t cases) {
    std::uint32_t size = 0;
    for (const std::string_view part : request) {
        requests_.write_at(size, part);
        size += part.size();
    }
    return ask({.kind = Order::Kind::exchange,
                .cases = static_cast<std::uint32_t>(cases),
                .request_bytes = size},
               {}, {});
}

void Sandbox::set_up(bool forked) {
    const Containment& containment = policy_.containment;
    const auto& [allowlist, notifylist, denylist] = system_call_filters(policy_.compiler);
    supervision::Setup setup{.limits = policy_.limits,
                             .compiler = policy_.compiler,
                             .address_sanitizer = policy_.address_sanitizer,
                             .contained = containment.enabled,
                             .forked = forked,
                             .namespaces = namespaces_for(containment),
                             .allowlist_bytes = allowlist.size(),
                             .notifylist_bytes = notifylist.size()};
    if (!containment.user.empty()) {
        const passwd user = find_user(containment.user);
        setup.switches_user = true;
        setup.user = user.pw_uid;
        setup.group = user.pw_gid;
        checked(::chown(scratch().c_str(), user.pw_uid, user.pw_gid), "hand over a scratch folder");
    }
    Descriptor ruleset;
    std::vector<int> attached;
    if (containment.enabled && landlock_version() > 0) {
        ruleset = make_landlock_ruleset(scratch(), policy_.readable);
        attached.push_back(ruleset.get());
    }
    const std::string message = bytes_of(setup) + allowlist + notifylist + denylist;
    if (!supervision::send(supervisor_.channel.get(), message, attached)) {
        throw_system_fault("reach the sandbox's supervisor");
    }
    is_set_up_ = true;
}

Usage Sandbox::start(Order order, const Invocation& invocation,
                     const std::vector<int>& descriptors) {
    if (!is_set_up_) {
        set_up(invocation.fork_server != nullptr);
    }
    order.prepares = invocation.prepares;
    order.flushes = invocation.flushes;
    const std::string command = supervision::encode(
        supervision::command_in(scratch(), invocation.arguments, invocation.environment));
    const auto start_child = [&] {
        if (!policy_.compiler) {
            supervisor_.scratch.restore();
        }
        requests_.clear();
        std::vector<int> attached = descriptors;
        if (invocation.fork_server) {
            if (!fork_server_) {
                fork_server_ = find_fork_server(*invocation.fork_server, policy_.limits,
                                                policy_.containment.enabled);
            }
            attached.push_back(fork_server_->socket().get());
        }
        return ask(order, command, attached);
    };
    try {
        return start_child();
    } catch (const supervision::ForkServerLost&) {
        // The child's outcome was lost with the server, so nothing is forgiven by starting again.
        fork_server_.reset();
        ::lseek(descriptors.front(), 0, SEEK_SET);
        return start_child();
    }
}

Usage Sandbox::ask(Order order, std::string_view command, std::span<const int> descriptors) {
    order.needs_no_hiding = hidden_turn_ != nullptr || policy_.trusted;
    std::optional<Turn> turn;
    if (!order.needs_no_hiding && runs_take_turns(policy_.containment)) {
        turn.emplace(Turn::Kind::sees_processes);
    }
    output_.clear();
    errors_.clear();
    replies_.clear();
    const int channel = supervisor_.channel.get();
    if (!supervision::send(channel, bytes_of(order).append(command), descriptors)) {
        throw_system_fault("reach the sandbox's supervisor");
    }
    const auto message = supervision::receive(channel);
    if (!message) {
        throw JudgeFault("the sandbox's supervisor stopped unexpectedly");
    }
    const auto report = message->header<Report>();
    const std::string text(message->after<Report>());
    if (report.fault == Report::Fault::fork_server_lost) {
        throw supervision::ForkServerLost();
    }
    if (report.fault == Report::Fault::other) {
        throw SystemFault(text, report.fault_number);
    }
    last_words_ = text;
    return report.usage;
}

}  // namespace lookback
