#pragma once

#include <csignal>
#include <string>
#include <vector>

#include "judge/support/descriptor.hpp"
#include "judge/support/process.hpp"

namespace lookback::testing {

// Its children, their children and so on, zombies included.
std::vector<pid_t> descendants_of(pid_t ancestor);

// A figure in KiB from /proc/PID/status, such as "VmRSS". 0 for a zombie.
std::size_t memory_figure_of(pid_t process, std::string_view name);

// A process that runs while the test goes on. It is killed at the end of the scope, or if the
// thread that started it dies.
class Background {
public:
    explicit Background(const Command& command);
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background();

    pid_t pid() const { return pid_; }

    std::vector<pid_t> descendants() const { return descendants_of(pid_); }

    // What it has written so far.
    std::string output() const { return output_.read_at(0, output_.size()); }
    std::string errors() const { return errors_.read_at(0, errors_.size()); }

    // Both give the exit status, or 128 plus the signal that ended it.
    int wait();
    int end(int signal = SIGKILL);

private:
    Descriptor output_ = make_memory_file();
    Descriptor errors_ = make_memory_file();
    pid_t pid_ = 0;
    int status_ = -1;
};

}  // namespace lookback::testing
