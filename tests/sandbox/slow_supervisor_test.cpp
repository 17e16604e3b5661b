// Some system calls wait for the supervisor's answer. That wait is the judge's, however long a busy
// machine makes it.
#include <gtest/gtest.h>
#include <sched.h>
#include <unistd.h>

#include <future>

#include "judge/sandbox/sandbox.hpp"
#include "tests/support/background.hpp"

namespace lookback::testing {
namespace {

using std::chrono_literals::operator""ms;

// sysinfo is one of those calls. Debian's Python always has ctypes.
constexpr const char* asking_for_three_seconds = R"(import ctypes, time
figures, end = ctypes.create_string_buffer(256), time.monotonic() + 3
while time.monotonic() < end:
    ctypes.pythonapi.sysinfo(figures)
)";

// Gives how the run ended. Call it on a thread of its own, which it binds to one core.
Ending ending_under_a_starved_supervisor() {
    cpu_set_t one_core{};
    CPU_SET(::sched_getcpu(), &one_core);
    EXPECT_EQ(::sched_setaffinity(0, sizeof one_core, &one_core), 0);
    Sandbox sandbox({.limits = {.cpu_seconds = 1}});
    auto run = std::async(std::launch::async, [&] {
        return sandbox.run({{"/usr/bin/python3", "-Sc", asking_for_three_seconds}},
                           make_sealed_file(""));
    });
    run.wait_for(300ms);
    std::vector<pid_t> supervisors = descendants_of(::getpid());
    std::erase_if(supervisors, [](pid_t process) {
        return read_file("/proc/" + std::to_string(process) + "/comm") != "lookback-watch\n";
    });
    // The child now runs first whenever it is answered, so the supervisor always finds it waiting.
    const sched_param no_priority{};
    const pid_t supervisor = supervisors.at(supervisors.size() - 1);
    EXPECT_EQ(::sched_setscheduler(supervisor, SCHED_IDLE, &no_priority), 0);
    while (run.wait_for(1ms) != std::future_status::ready) {
        ::kill(supervisor, SIGSTOP);
        run.wait_for(25ms);
        ::kill(supervisor, SIGCONT);
    }
    return run.get().ending;
}

TEST(SlowSupervisor, DoesNotMakeAChildLookAsleep) {
    EXPECT_EQ(std::async(std::launch::async, ending_under_a_starved_supervisor).get(),
              Ending::exited);
}

}  // namespace
}  // namespace lookback::testing
