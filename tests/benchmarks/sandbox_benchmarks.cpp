#include <fcntl.h>
#include <spawn.h>

#include "judge/sandbox/sandbox.hpp"
#include "judge/support/errors.hpp"
#include "tests/benchmarks/harness.hpp"

namespace lookback::bench {
namespace {

// The quickest way to run a program with its input and output in files.
void spawn_bare(const std::vector<std::string>& arguments, const Descriptor& file) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) {
        pointers.push_back(const_cast<char*>(argument.c_str()));
    }
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int place : {0, 1, 2}) {
        ::posix_spawn_file_actions_adddup2(&actions, file.get(), place);
    }
    pid_t child = 0;
    const int failure = ::posix_spawn(&child, pointers.front(), &actions, nullptr, pointers.data(),
                                      &pointers.back());
    ::posix_spawn_file_actions_destroy(&actions);
    if (failure != 0 || wait_for(child) != 0) {
        throw JudgeFault("cannot run " + arguments.front());
    }
}

void time_containment() {
    const std::string program = DO_NOTHING;
    const Descriptor file = make_memory_file();
    Sandbox sandbox({.readable = {program}});
    const auto bare = [&] { spawn_bare({program}, file); };
    const auto contained = [&] {
        if (!sandbox.run({{program}}, file).succeeded()) {
            throw JudgeFault("the trivial program failed in the sandbox");
        }
    };
    constexpr int runs = 50;
    const auto per_run = [&](const std::function<void()>& work) {
        const auto repeated = [](const std::function<void()>& once) {
            return [&once] {
                for (int run = 0; run < runs; ++run) {
                    once();
                }
            };
        };
        const std::function<void()> baseline = bare;
        const Timing timing = race(15, repeated(work), repeated(baseline));
        return Timing{timing.seconds / runs, timing.baseline_seconds / runs};
    };
    report_cost("containing and measuring one run", "bare spawn", per_run(contained), 1.5);
    if (const auto bubblewrap = testing::find_program("bwrap")) {
        const auto wrapped = [&] {
            spawn_bare({*bubblewrap, "--unshare-all", "--ro-bind", "/", "/", program}, file);
        };
        report_cost("bubblewrap, for comparison", "bare spawn", per_run(wrapped));
    }
}

const Benchmark sandbox_benchmark("sandbox", time_containment);

}  // namespace
}  // namespace lookback::bench
