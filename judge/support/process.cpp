#include "judge/support/process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

int wait_for(pid_t child) {
    int status = 0;
    checked(TEMP_FAILURE_RETRY(::waitpid(child, &status, 0)), "wait for a process");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Captured capture(const Command& command, std::string_view input) {
    const Descriptor in = make_sealed_file(input);
    const Descriptor out = make_memory_file();
    const Descriptor errors = make_memory_file();
    const int status = wait_for(spawn(command, {in.get(), out.get(), errors.get()}));
    return {status, out.read_at(0, out.size()), errors.read_at(0, errors.size())};
}

std::vector<std::string> current_environment() {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.emplace_back(*variable);
    }
    return variables;
}

std::vector<std::filesystem::path> find_programs(std::string_view name) {
    const char* variable = std::getenv("PATH");
    std::istringstream folders(variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin");
    std::vector<std::filesystem::path> found;
    for (std::string folder; std::getline(folders, folder, ':');) {
        const auto path = std::filesystem::path(folder) / name;
        // A relative entry could name a file that a student handed in.
        if (path.is_absolute() && ::access(path.c_str(), X_OK) == 0 && is_regular_file(path)) {
            found.push_back(path);
        }
    }
    return found;
}

}  // namespace lookback
