#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lookback {

struct Command {
    std::vector<std::string> arguments;    // the first is the program's path
    std::vector<std::string> environment;  // NAME=value; nothing else is passed on
    std::string folder = "/";
};

// Runs in the child just before exec, in the parent's memory: system calls only.
// Returns false, with errno set, to stop the launch.
using ChildSetup = std::function<bool()>;

// Starts a child that holds `descriptors` as 0, 1, 2… and no others, with default signal
// handling. The caller reaps it. Throws JudgeFault if it cannot start.
pid_t spawn(const Command& command, const std::vector<int>& descriptors,
            const ChildSetup& setup = {});

// Reaps a child. Gives its exit status, or 128 plus the signal that ended it.
int wait_for(pid_t child);

struct Captured {
    int status;
    std::string output;
    std::string errors;
};

// Runs a trusted program to its end, outside the sandbox.
Captured capture(const Command& command, std::string_view input = {});

std::vector<std::string> current_environment();

// Every executable file called `name` on PATH, in PATH's order.
std::vector<std::filesystem::path> find_programs(std::string_view name);

}  // namespace lookback
