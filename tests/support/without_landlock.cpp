#include "tests/support/without_landlock.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <future>

#include "judge/support/errors.hpp"

namespace lookback::testing {

Captured capture_without_landlock(const Command& command) {
    // A filter binds one thread and its children, so it ends with this thread.
    const auto run = [&] {
        sock_filter hide[] = {
            BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
        const sock_fprog program{std::size(hide), hide};
        checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
        checked(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "hide Landlock");
        return capture(command);
    };
    return std::async(std::launch::async, run).get();
}

}  // namespace lookback::testing
