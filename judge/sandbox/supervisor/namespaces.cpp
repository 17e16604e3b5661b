#include "judge/sandbox/supervisor/namespaces.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

namespace lookback::supervision {
namespace {

void write_setting(const std::string& name, const std::string& text) {
    const Descriptor file(::open(("/proc/self/" + name).c_str(), O_WRONLY | O_CLOEXEC));
    checked(::write(file.get(), text.data(), text.size()), "write " + name);
}

std::string mapped_to_itself(unsigned id) {
    return std::to_string(id) + " " + std::to_string(id) + " 1";
}

}  // namespace

void enter_namespaces(Namespaces way) {
    if (way == Namespaces::in_user_namespace) {
        const uid_t user = ::geteuid();
        const gid_t group = ::getegid();
        checked(::unshare(CLONE_NEWUSER), "make a user namespace");
        write_setting("setgroups", "deny");
        write_setting("uid_map", mapped_to_itself(user));
        write_setting("gid_map", mapped_to_itself(group));
    }
    checked(::unshare(CLONE_NEWNS | CLONE_NEWPID), "make namespaces");
    if (const pid_t first = checked(::fork(), "start a process"); first != 0) {
        ::close(channel);
        ::_exit(wait_for(first));
    }
    // Without this, the mount below would spread to the machine's own namespace.
    checked(::mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr), "detach the mounts");
    checked(::mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr),
            "mount a private /proc");
}

Namespaces find_namespaces() {
    for (const Namespaces way : {Namespaces::by_privilege, Namespaces::in_user_namespace}) {
        const pid_t trial = ::fork();
        if (trial == 0) {
            try {
                enter_namespaces(way);
                ::_exit(0);
            } catch (const JudgeFault&) {
                ::_exit(1);
            }
        }
        if (trial > 0 && wait_for(trial) == 0) {
            return way;
        }
    }
    return Namespaces::refused;
}

}  // namespace lookback::supervision
