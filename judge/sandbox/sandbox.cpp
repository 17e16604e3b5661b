#include "judge/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "judge/sandbox/filter.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/protocol.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

const EmbeddedFiles& supervisor_files();

namespace {

using supervision::bytes_of;
using supervision::Order;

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

fs::path new_scratch_path() {
    const char* chosen = std::getenv("TMPDIR");
    const fs::path base = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    return fs::weakly_canonical(fs::absolute(base)) / ("lookback-" + random_token().substr(0, 16));
}

pid_t start_supervisor(const fs::path& scratch, const Descriptor& channel) {
    static const Descriptor program =
        make_sealed_file(supervisor_files().at("supervisor")).reopen(O_RDONLY);
    const Descriptor nothing(checked(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
    // In a session of its own it outlives Ctrl-C, and its children have no terminal.
    return spawn({.arguments = {"/proc/self/fd/3", scratch}},
                 {channel.get(), nothing.get(), nothing.get(), program.get()},
                 [] { return ::setsid() >= 0; });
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

// Whatever the umask is.
void make_folder(const fs::path& path, mode_t mode) {
    const std::string action = "make the scratch folder " + path.string();
    checked(::mkdir(path.c_str(), mode), action);
    checked(::chmod(path.c_str(), mode), action);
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

Sandbox::Supervisor::~Supervisor() {
    channel = Descriptor();
    if (pid > 0) {
        int status = 0;
        TEMP_FAILURE_RETRY(::waitpid(pid, &status, 0));
        if (WIFSIGNALED(status)) {
            std::error_code ignored;
            fs::remove_all(scratch, ignored);
        }
    }
}

Sandbox::Sandbox(const Policy& policy) : supervisor_{new_scratch_path()} {
    const Containment& containment = policy.containment;
    require_containment(containment);
    require_room(policy.limits);
    // The supervisor comes first, so that the folder is never without someone to delete it.
    auto [ours, theirs] = supervision::make_channel();
    supervisor_.channel = std::move(ours);
    supervisor_.pid = start_supervisor(scratch(), theirs);
    make_folder(scratch(), 0700);

    supervision::Setup setup{policy.limits, policy.compiler, containment.enabled};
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
        ruleset = make_landlock_ruleset(scratch(), policy.readable);
        attached.push_back(ruleset.get());
    }
    const auto& [allowlist, denylist] = system_call_filters(policy.compiler);
    setup.allowlist_bytes = allowlist.size();
    const std::string message = bytes_of(setup) + allowlist + denylist;
    if (!supervision::send(supervisor_.channel.get(), message, attached)) {
        throw_system_fault("reach the sandbox's supervisor");
    }
}

void Sandbox::stage(const fs::path& name, std::string_view contents) const {
    fs::path path = scratch();
    for (const fs::path& part : name) {
        if (part == ".." || part.is_absolute()) {
            throw JudgeFault("the file name " + name.string() + " leaves the scratch folder");
        }
        if (path != scratch() && !fs::exists(path)) {
            make_folder(path, 0755);
        }
        path /= part;
    }
    write_file(path, contents);
    checked(::chmod(path.c_str(), 0755), "stage " + name.string());
}

Usage Sandbox::run(const Invocation& invocation, const Descriptor& input) {
    return ask(bytes_of(Order{Order::Kind::run}) + encode(invocation),
               std::array{input.get(), output_.get(), errors_.get()});
}

Usage Sandbox::start_driver(const Invocation& invocation, const Descriptor& input) {
    requests_ = make_memory_file();
    replies_ = make_memory_file();
    return ask(
        bytes_of(Order{Order::Kind::start_driver}) + encode(invocation),
        std::array{input.get(), output_.get(), errors_.get(), requests_.get(), replies_.get()});
}

Usage Sandbox::exchange(std::span<const std::string_view> request, std::size_t cases) {
    std::uint32_t size = 0;
    for (const std::string_view part : request) {
        requests_.write_at(size, part);
        size += part.size();
    }
    replies_.clear();
    return ask(bytes_of(Order{Order::Kind::exchange, static_cast<std::uint32_t>(cases), size}), {});
}

std::string Sandbox::encode(const Invocation& invocation) const {
    Command command{invocation.arguments, invocation.environment};
    command.environment.insert(command.environment.end(),
                               {"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "TZ=UTC0",
                                "HOME=" + scratch().string(), "TMPDIR=" + scratch().string()});
    return supervision::encode(command);
}

Usage Sandbox::ask(const std::string& order, std::span<const int> descriptors) {
    output_.clear();
    errors_.clear();
    if (!supervision::send(supervisor_.channel.get(), order, descriptors)) {
        throw_system_fault("reach the sandbox's supervisor");
    }
    const auto message = supervision::receive(supervisor_.channel.get());
    if (!message) {
        throw JudgeFault("the sandbox's supervisor stopped unexpectedly");
    }
    const auto report = message->header<supervision::Report>();
    if (report.fault.front() != '\0') {
        throw SystemFault(report.fault.data(), report.fault_number);
    }
    return report.usage;
}

}  // namespace lookback
