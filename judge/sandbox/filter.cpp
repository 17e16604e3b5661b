#include "judge/sandbox/filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <csignal>
#include <initializer_list>
#include <memory>
#include <mutex>

#include "judge/sandbox/protocol.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// Calls that touch only the caller, or only files that Landlock has let it open.
// clang-format off
constexpr std::array harmless_calls{
    SCMP_SYS(read), SCMP_SYS(write), SCMP_SYS(readv), SCMP_SYS(writev), SCMP_SYS(pread64),
    SCMP_SYS(pwrite64), SCMP_SYS(preadv), SCMP_SYS(pwritev), SCMP_SYS(lseek), SCMP_SYS(close),
    SCMP_SYS(close_range), SCMP_SYS(dup), SCMP_SYS(dup2), SCMP_SYS(dup3), SCMP_SYS(pipe),
    SCMP_SYS(pipe2), SCMP_SYS(ftruncate), SCMP_SYS(creat), SCMP_SYS(unlink), SCMP_SYS(unlinkat),
    SCMP_SYS(rename), SCMP_SYS(renameat), SCMP_SYS(stat), SCMP_SYS(fstat), SCMP_SYS(lstat),
    SCMP_SYS(newfstatat), SCMP_SYS(statx), SCMP_SYS(access), SCMP_SYS(faccessat),
    SCMP_SYS(faccessat2), SCMP_SYS(readlink), SCMP_SYS(readlinkat), SCMP_SYS(getdents64),
    SCMP_SYS(getcwd), SCMP_SYS(chdir), SCMP_SYS(fchdir),

    SCMP_SYS(poll), SCMP_SYS(ppoll), SCMP_SYS(select), SCMP_SYS(pselect6), SCMP_SYS(epoll_create1),
    SCMP_SYS(epoll_ctl), SCMP_SYS(epoll_wait), SCMP_SYS(epoll_pwait), SCMP_SYS(eventfd2),
    SCMP_SYS(sendto), SCMP_SYS(recvfrom), SCMP_SYS(getsockname),
    SCMP_SYS(recvmsg), SCMP_SYS(timerfd_create), SCMP_SYS(rmdir),

    SCMP_SYS(brk), SCMP_SYS(munmap), SCMP_SYS(mremap), SCMP_SYS(mprotect), SCMP_SYS(madvise),

    SCMP_SYS(rt_sigaction), SCMP_SYS(rt_sigprocmask), SCMP_SYS(rt_sigreturn),
    SCMP_SYS(rt_sigsuspend), SCMP_SYS(rt_sigtimedwait), SCMP_SYS(sigaltstack),
    SCMP_SYS(restart_syscall), SCMP_SYS(pause), SCMP_SYS(alarm), SCMP_SYS(setitimer),

    SCMP_SYS(futex), SCMP_SYS(set_robust_list), SCMP_SYS(set_tid_address), SCMP_SYS(rseq),
    SCMP_SYS(arch_prctl), SCMP_SYS(sched_yield), SCMP_SYS(nanosleep), SCMP_SYS(clock_nanosleep),
    SCMP_SYS(execve), SCMP_SYS(exit), SCMP_SYS(exit_group), SCMP_SYS(wait4),

    SCMP_SYS(getpid), SCMP_SYS(gettid), SCMP_SYS(getppid), SCMP_SYS(getuid), SCMP_SYS(geteuid),
    SCMP_SYS(getgid), SCMP_SYS(getegid), SCMP_SYS(getrlimit), SCMP_SYS(getrusage), SCMP_SYS(times),
    SCMP_SYS(time), SCMP_SYS(gettimeofday), SCMP_SYS(clock_gettime), SCMP_SYS(clock_getres),
    SCMP_SYS(getrandom), SCMP_SYS(getcpu), SCMP_SYS(uname), SCMP_SYS(sysinfo),
    SCMP_SYS(getgroups), SCMP_SYS(getresuid), SCMP_SYS(getresgid), SCMP_SYS(getpgrp),
    SCMP_SYS(getitimer), SCMP_SYS(sched_getaffinity),
};

// Requests that programs and libraries make for speed or safety. They succeed and do nothing.
constexpr std::array ignored_calls{
    SCMP_SYS(sched_setaffinity), SCMP_SYS(setrlimit), SCMP_SYS(fsync), SCMP_SYS(fdatasync),
    SCMP_SYS(flock), SCMP_SYS(fadvise64),
};

// Calls that a supervisor needs, and that can only take rights away from a child.
constexpr std::array confining_calls{
    SCMP_SYS(capset), SCMP_SYS(setgroups), SCMP_SYS(setresgid), SCMP_SYS(setresuid),
    SCMP_SYS(seccomp), SYS_landlock_restrict_self,
};

// Calls that a supervisor or a fork server needs, and that their children are denied.
constexpr std::array supervising_calls{
    SCMP_SYS(setpgid), SYS_pidfd_open, SCMP_SYS(sendmsg), SCMP_SYS(shutdown), SCMP_SYS(unshare),
    SCMP_SYS(mount), SCMP_SYS(process_vm_writev), SYS_landlock_add_rule,
};
// clang-format on

constexpr std::uint32_t ignore = SCMP_ACT_ERRNO(0);
constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);

// The kernel reads only this half of an `int` argument.
constexpr scmp_datum_t int_bits = 0xffffffff;
constexpr scmp_datum_t sign_bit = 0x80000000;

scmp_arg_cmp equals(unsigned argument, scmp_datum_t value) {
    return {argument, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp differs(unsigned argument, scmp_datum_t value) {
    return {argument, SCMP_CMP_NE, value, 0};
}

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class FilterBuilder {
public:
    explicit FilterBuilder(std::uint32_t otherwise)
        : context_(::seccomp_init(otherwise), ::seccomp_release) {
        require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
    }

    void add(std::uint32_t action, int call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        // Calls that this architecture lacks have negative numbers.
        if (call >= 0) {
            require(::seccomp_rule_add_array(context_.get(), action, call, conditions.size(),
                                             conditions.begin()));
        }
    }

    void add_each(std::uint32_t action, std::span<const int> calls) {
        for (const int call : calls) {
            add(action, call);
        }
    }

    void allow(int call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        add(SCMP_ACT_ALLOW, call, conditions);
    }

    void allow_values(int call, unsigned argument, std::initializer_list<scmp_datum_t> values) {
        for (const scmp_datum_t value : values) {
            allow(call, {equals(argument, value)});
        }
    }

    std::string instructions() const {
        const Descriptor file = make_memory_file();
        require(::seccomp_export_bpf(context_.get(), file.get()));
        return file.read_at(0, file.size());
    }

private:
    static void require(int status) {
        errno = -status;
        checked(status, "build the system call filter");
    }

    std::unique_ptr<void, void (*)(void*)> context_;
};

void allow_files(FilterBuilder& filter) {
    // Before version 3, Landlock lets O_RDONLY | O_TRUNC empty a file.
    for (const auto& [call, flags] : {std::pair(SCMP_SYS(open), 1U), {SCMP_SYS(openat), 2U}}) {
        filter.allow(call, {masked(flags, O_TRUNC, 0)});
        filter.allow(call, {masked(flags, O_ACCMODE, O_WRONLY)});
        filter.allow(call, {masked(flags, O_ACCMODE, O_RDWR)});
    }
    // A folder that its owner cannot list could be neither measured nor deleted.
    filter.allow(SCMP_SYS(mkdir), {masked(1, S_IRWXU, S_IRWXU)});
    filter.allow(SCMP_SYS(mkdirat), {masked(2, S_IRWXU, S_IRWXU)});
    filter.allow(SCMP_SYS(umask), {masked(0, S_IRWXU, 0)});
    // Locks and leases would reach other processes.
    filter.add(ignore, SCMP_SYS(fcntl), {equals(1, F_SETLK)});
    filter.add(ignore, SCMP_SYS(fcntl), {equals(1, F_SETLKW)});
    filter.allow_values(SCMP_SYS(fcntl), 1,
                        {F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC, F_SETOWN});
    filter.allow_values(
        SCMP_SYS(ioctl), 1,
        {TCGETS, FIONBIO, FIONREAD, FIOCLEX, SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND});
    // Shared anonymous memory can be kept without being resident.
    filter.allow(SCMP_SYS(mmap), {masked(3, MAP_SHARED, 0)});
    filter.allow(SCMP_SYS(mmap), {masked(3, MAP_ANONYMOUS, 0)});
    // Event loops need a pair; unlike a datagram pair, these cannot be pointed elsewhere.
    for (const scmp_datum_t type : {SOCK_STREAM, SOCK_SEQPACKET}) {
        filter.allow(SCMP_SYS(socketpair), {equals(0, AF_UNIX), masked(1, 0xf, type)});
    }
    filter.add(SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket));
}

constexpr scmp_datum_t telling_clone_flags = CLONE_THREAD | CLONE_NEWUSER | CLONE_PARENT;

std::string build_allowlist(bool compiler) {
    // ENOSYS makes libraries fall back from clone3, openat2 and the like to calls we can inspect.
    FilterBuilder filter(SCMP_ACT_ERRNO(ENOSYS));
    filter.add_each(SCMP_ACT_ALLOW, harmless_calls);
    filter.add_each(SCMP_ACT_ALLOW, confining_calls);
    filter.add_each(SCMP_ACT_ALLOW, supervising_calls);
    filter.add_each(ignore, ignored_calls);
    allow_files(filter);
    filter.allow(SCMP_SYS(prlimit64), {equals(0, 0)});
    filter.allow(SCMP_SYS(getpriority), {equals(0, PRIO_PROCESS), equals(1, 0)});
    filter.add(ignore, SCMP_SYS(setpriority), {equals(0, PRIO_PROCESS), equals(1, 0)});
    filter.allow_values(SCMP_SYS(prctl), 0, {PR_SET_NAME});
    filter.allow(SCMP_SYS(clone), {masked(0, telling_clone_flags, CLONE_THREAD)});
    // Linkers set their output's mode, and must not change any other. Staging sets it again.
    if (compiler) {
        filter.add_each(ignore, std::array{SCMP_SYS(chmod), SCMP_SYS(fchmodat)});
    }
    // The denylist narrows these.
    filter.allow(SCMP_SYS(clone), {masked(0, telling_clone_flags, 0)});
    filter.add_each(SCMP_ACT_ALLOW, std::array{SCMP_SYS(vfork), SCMP_SYS(fchmod), SCMP_SYS(kill),
                                               SCMP_SYS(tgkill)});
    return filter.instructions();
}

// supervisor/notifications.cpp says what becomes of each. The supervisor is bound by this filter
// too and would wait for itself, so it makes none of these calls: it signals whole groups only.
std::string build_notifylist() {
    FilterBuilder filter(SCMP_ACT_ALLOW);
    filter.add(SCMP_ACT_NOTIFY, SCMP_SYS(clone), {masked(0, CLONE_THREAD, CLONE_THREAD)});
    filter.add(SCMP_ACT_NOTIFY, SCMP_SYS(kill), {masked(0, sign_bit, 0)});
    filter.add(SCMP_ACT_NOTIFY, SCMP_SYS(sched_getaffinity), {differs(0, 0)});
    filter.add_each(SCMP_ACT_NOTIFY, std::array{SCMP_SYS(tgkill), SCMP_SYS(alarm),
                                                SCMP_SYS(setitimer), SCMP_SYS(sysinfo)});
    return filter.instructions();
}

// A child can neither send itself nor catch a signal that stops a program. So one that ends it
// came from outside, and is never held against the student.
void deny_signals(FilterBuilder& filter) {
    for (const auto& [call, argument] : {std::pair(SCMP_SYS(kill), 1U), {SCMP_SYS(tgkill), 2U}}) {
        filter.add(refuse, call, {differs(0, supervision::own_pid_placeholder)});
        for (const int signal : supervision::stopping_signals) {
            filter.add(
                SCMP_ACT_KILL_PROCESS, call,
                {equals(0, supervision::own_pid_placeholder), masked(argument, int_bits, signal)});
        }
    }
    for (const int signal : supervision::stopping_signals) {
        filter.add(ignore, SCMP_SYS(rt_sigaction), {masked(0, int_bits, signal), differs(1, 0)});
    }
}

std::string build_denylist(bool compiler) {
    FilterBuilder filter(SCMP_ACT_ALLOW);
    filter.add_each(refuse, supervising_calls);
    filter.add(refuse, SCMP_SYS(fcntl), {equals(1, F_SETOWN)});
    filter.add(compiler ? ignore : refuse, SCMP_SYS(fchmod));
    deny_signals(filter);
    if (!compiler) {
        // Refused, not fatal: a leftover system("pause") should cost nothing.
        filter.add(refuse, SCMP_SYS(vfork));
        filter.add(refuse, SCMP_SYS(clone), {masked(0, CLONE_THREAD, 0)});
        // Contest templates raise their stack limit.
        filter.add(ignore, SCMP_SYS(prlimit64), {differs(2, 0)});
        // A negative clock id without this bit names the CPU clock of any process.
        constexpr scmp_datum_t thread_clock_bit = 4;
        filter.add(refuse, SCMP_SYS(clock_gettime),
                   {masked(0, sign_bit | thread_clock_bit, sign_bit)});
    }
    return filter.instructions();
}

}  // namespace

const Filters& system_call_filters(bool compiler) {
    // One lock for both: libseccomp is not safe to use from two threads at once.
    static std::mutex mutex;
    static std::array<Filters, 2> built;
    const std::lock_guard lock(mutex);
    Filters& filters = built.at(compiler ? 1 : 0);
    if (filters.allowlist.empty()) {
        filters = {build_allowlist(compiler), compiler ? "" : build_notifylist(),
                   build_denylist(compiler)};
    }
    return filters;
}

}  // namespace lookback
