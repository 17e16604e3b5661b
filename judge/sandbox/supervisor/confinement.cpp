#include "judge/sandbox/supervisor/confinement.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "judge/support/errors.hpp"

namespace lookback::supervision {
namespace {

constexpr rlim_t open_files = 64;
// Runtimes reserve far more than they use, so this only bounds the kernel's page tables.
constexpr rlim_t reserved_bytes = rlim_t{256} << 30;

// Nobody can go above the hard limit of the shell that started the judge.
ResourceLimit limit_of(__rlimit_resource_t resource, rlim_t value, rlim_t grace = 0) {
    rlimit inherited{};
    ::getrlimit(resource, &inherited);
    return {resource, static_cast<std::int64_t>(std::min(value, inherited.rlim_max)),
            static_cast<std::int64_t>(std::min(value + grace, inherited.rlim_max))};
}

std::vector<ResourceLimit> resource_limits_of(const Setup& setup) {
    const Limits& limits = setup.limits;
    std::vector all{limit_of(RLIMIT_CORE, 0), limit_of(RLIMIT_NOFILE, open_files),
                    limit_of(RLIMIT_STACK, limits.stack_bytes),
                    limit_of(RLIMIT_FSIZE, limits.output_bytes + 1)};
    if (!setup.address_sanitizer) {
        all.push_back(
            limit_of(RLIMIT_AS, limits.memory_bytes + (setup.compiler ? 0 : reserved_bytes)));
    }
    if (setup.compiler) {
        all.push_back(limit_of(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(limits.cpu_seconds)), 1));
    }
    return all;
}

int install(std::vector<sock_filter>& filter, unsigned flags) {
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    // Without this flag, older kernels switch off speculation, which makes all code much slower.
    // Some containers refuse it.
    const long result = ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                  flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
    return static_cast<int>(
        result >= 0 ? result : ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
}

std::vector<sock_filter> to_instructions(std::string_view bytes) {
    std::vector<sock_filter> instructions(bytes.size() / sizeof(sock_filter));
    std::memcpy(instructions.data(), bytes.data(), bytes.size());
    return instructions;
}

// Each mount of /proc has its own copy of a file, and a rule holds only while that copy stays open.
// So such rules are added here, and not by the judge. Makes system calls only.
bool allow_reading(const Descriptor& ruleset, int file) {
    const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, file};
    return ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) ==
           0;
}

// AddressSanitizer finds the stack there. The file stays open in the child, above its own
// descriptors.
bool allow_own_memory_map(const Descriptor& ruleset) {
    const int file =
        ::fcntl(::open("/proc/self/maps", O_PATH | O_CLOEXEC), F_DUPFD, open_files / 2);
    return file >= 0 && allow_reading(ruleset, file);
}

}  // namespace

Confinement::Confinement(Message setup)
    : setup_(setup.header<Setup>()),
      resource_limits_(resource_limits_of(setup_)),
      notifylist_and_denylist_(setup.after<Setup>().substr(setup_.allowlist_bytes)),
      denylist_(to_instructions(notifylist_and_denylist_.substr(setup_.notifylist_bytes))) {
    if (!setup.descriptors.empty()) {
        ruleset_ = std::move(setup.descriptors.front());
        // PyTorch and LLVM's OpenMP crash without this file.
        processor_description_ = Descriptor(::open("/proc/cpuinfo", O_PATH | O_CLOEXEC));
        if (processor_description_ && !allow_reading(ruleset_, processor_description_.get())) {
            throw_system_fault("add a Landlock rule for /proc/cpuinfo");
        }
    }
    for (std::size_t place = 0; place < denylist_.size(); ++place) {
        if (denylist_[place].k == own_pid_placeholder) {
            own_pid_places_.push_back(place);
        }
    }
    for (const int end : {switch_.reader.get(), switch_.writer.get()}) {
        checked(::fcntl(end, F_SETSIG, SIGKILL), "prepare the dead man's switch");
        checked(::fcntl(end, F_SETFL, O_ASYNC), "prepare the dead man's switch");
    }
    if (!setup_.contained) {
        return;
    }
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
    auto allowlist = to_instructions(setup.after<Setup>().substr(0, setup_.allowlist_bytes));
    checked(install(allowlist, 0), "install the seccomp filter");
    if (setup_.notifylist_bytes > 0 && !setup_.forked) {
        // A process can have one listener, and some containers and WSL have taken it. There, the
        // calls go ahead unasked, and threads are counted at each sample.
        auto notifylist =
            to_instructions(notifylist_and_denylist_.substr(0, setup_.notifylist_bytes));
        listener_ = Descriptor(install(notifylist, SECCOMP_FILTER_FLAG_NEW_LISTENER));
    }
}

bool Confinement::apply() {
    return ::setpgid(0, 0) == 0 && arm_dead_mans_switch(::getpid()) && limit_resources() &&
           (!setup_.contained ||
            (drop_privileges() && restrict_files() && restrict_system_calls()));
}

// Only the supervisor holds this pipe. When either end closes, however the supervisor dies, the
// kernel signals the other end's owner. Unlike PDEATHSIG, that covers the whole process group and
// survives an exec from a second thread.
bool Confinement::arm_dead_mans_switch(pid_t child) const {
    return ::fcntl(switch_.reader.get(), F_SETOWN, -child) == 0 &&
           ::fcntl(switch_.writer.get(), F_SETOWN, -child) == 0;
}

bool Confinement::limit_resources() const {
    return std::ranges::all_of(resource_limits_, [](const ResourceLimit& wanted) {
        const rlimit limit{static_cast<rlim_t>(wanted.soft), static_cast<rlim_t>(wanted.hard)};
        return ::setrlimit(static_cast<__rlimit_resource_t>(wanted.resource), &limit) == 0;
    });
}

// Root keeps its user id, as its tools may be in its private home, but loses every capability.
bool Confinement::drop_privileges() const {
    if (setup_.switches_user &&
        (::syscall(SYS_setgroups, 0, nullptr) != 0 ||
         ::syscall(SYS_setresgid, setup_.group, setup_.group, setup_.group) != 0 ||
         ::syscall(SYS_setresuid, setup_.user, setup_.user, setup_.user) != 0)) {
        return false;
    }
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    return ::syscall(SYS_capset, &header, none.data()) == 0;
}

bool Confinement::restrict_files() const {
    if (!ruleset_) {
        errno = EPERM;
        return setup_.switches_user;
    }
    return (!setup_.address_sanitizer || allow_own_memory_map(ruleset_)) &&
           ::syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0;
}

bool Confinement::restrict_system_calls() {
    const auto own_pid = static_cast<std::uint32_t>(::getpid());
    for (const std::size_t place : own_pid_places_) {
        denylist_[place].k = own_pid;
    }
    return install(denylist_, 0) == 0;
}

}  // namespace lookback::supervision
