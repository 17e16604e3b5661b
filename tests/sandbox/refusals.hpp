#pragma once

#include <seccomp.h>

#include <functional>
#include <future>
#include <vector>

#include "judge/support/errors.hpp"

namespace lookback::testing {

// A system call that fails with `error`, if its arguments meet the conditions.
struct Refusal {
    int call;
    int error;
    std::vector<scmp_arg_cmp> conditions;
};

inline const Refusal no_namespaces{SCMP_SYS(unshare), EPERM};
inline const Refusal no_landlock{SCMP_SYS(landlock_create_ruleset), ENOSYS};

// Runs `test` as in a container, or on an old kernel, that refuses these calls.
inline void with_refusals(const std::vector<Refusal>& refusals, const std::function<void()>& test) {
    // A filter binds one thread and its children, so it ends with this thread.
    const auto run = [&] {
        const std::unique_ptr<void, void (*)(void*)> filter(::seccomp_init(SCMP_ACT_ALLOW),
                                                            ::seccomp_release);
        for (const auto& [call, error, conditions] : refusals) {
            checked(::seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(error), call,
                                             conditions.size(), conditions.data()),
                    "add a rule");
        }
        checked(::seccomp_load(filter.get()), "install a filter");
        test();
    };
    std::async(std::launch::async, run).get();
}

}  // namespace lookback::testing
