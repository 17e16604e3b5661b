#include "judge/sandbox/supervisor/notifications.hpp"

#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/uio.h>

#include <algorithm>

#include "judge/sandbox/protocol.hpp"
#include "judge/sandbox/supervisor/probe.hpp"

namespace lookback::supervision {
namespace {

// The kernel sends these for what a process does, without being asked.
constexpr std::array fault_signals{SIGILL,  SIGTRAP, SIGBUS,  SIGFPE,
                                   SIGSEGV, SIGPIPE, SIGXFSZ, SIGSYS};

int timer_signal(int timer) {
    return timer == ITIMER_PROF ? SIGPROF : timer == ITIMER_VIRTUAL ? SIGVTALRM : SIGALRM;
}

bool write_system_information(const seccomp_notif& call) {
    struct sysinfo figures = steady_system_information();
    const iovec from{&figures, sizeof figures};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in the child
    const iovec to{reinterpret_cast<void*>(call.data.args[0]), sizeof figures};
    return ::process_vm_writev(static_cast<pid_t>(call.pid), &from, 1, &to, 1, 0) > 0;
}

}  // namespace

const struct sysinfo& steady_system_information() {
    static const struct sysinfo figures = [] {
        struct sysinfo real {};
        ::sysinfo(&real);
        return decltype(real){.totalram = real.totalram,
                              .freeram = real.totalram,
                              .procs = 1,
                              .mem_unit = real.mem_unit};
    }();
    return figures;
}

bool Notifications::answer() {
    seccomp_notif call{};
    if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
        return true;
    }
    const auto argument = [&](int place) { return static_cast<int>(call.data.args[place]); };
    seccomp_notif_resp response{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    switch (call.data.nr) {
        case SYS_clone:
            if (thread_count(child_) >= max_threads) {
                return false;
            }
            break;
        case SYS_kill:
            note_signal(argument(1));
            break;
        case SYS_tgkill:
            note_signal(argument(2));
            break;
        case SYS_sched_getaffinity:
            // The answer would tell whether another process has a thread with this id.
            if (!has_thread(child_, argument(0))) {
                response = {.id = call.id, .error = -ESRCH};
            }
            break;
        case SYS_sysinfo:
            // The real figures count every process's threads and memory.
            if (write_system_information(call)) {
                response = {.id = call.id};
            }
            break;
        case SYS_setitimer:
            note_signal(timer_signal(argument(0)));
            break;
        default:  // alarm, which some architectures lack
            note_signal(SIGALRM);
    }
    ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    return true;
}

bool Notifications::is_pending() const {
    pollfd watched{listener_.get(), POLLIN, 0};
    return ::poll(&watched, 1, 0) > 0 && (watched.revents & POLLIN) != 0;
}

bool Notifications::may_have_caused(int signal) const {
    if (std::ranges::count(stopping_signals, signal) > 0) {
        return false;
    }
    return !listener_ || std::ranges::count(fault_signals, signal) > 0 ||
           requested_signals_.test(signal);
}

void Notifications::note_signal(int signal) {
    if (signal > 0 && signal < NSIG) {
        requested_signals_.set(signal);
    }
}

}  // namespace lookback::supervision
