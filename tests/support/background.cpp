#include "tests/support/background.hpp"

#include <fcntl.h>
#include <sys/prctl.h>

#include <cctype>
#include <fstream>
#include <map>

namespace lookback::testing {

Background::Background(const Command& command) {
    const Descriptor no_input = make_sealed_file("");
    const Descriptor output = output_.reopen(O_WRONLY | O_APPEND);
    const Descriptor errors = errors_.reopen(O_WRONLY | O_APPEND);
    pid_ = spawn(command, {no_input.get(), output.get(), errors.get()},
                 [] { return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0; });
}

Background::~Background() {
    end();
}

std::vector<pid_t> descendants_of(pid_t ancestor) {
    std::multimap<pid_t, pid_t> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        // "PID (NAME) STATE PARENT …", or nothing if it is no process or has just ended.
        std::string status;
        std::ifstream file(entry.path() / "stat");
        if (std::isdigit(entry.path().filename().c_str()[0]) != 0 && std::getline(file, status)) {
            children.emplace(std::stoi(status.substr(status.rfind(')') + 4)), std::stoi(status));
        }
    }
    std::vector<pid_t> family{ancestor};
    for (std::size_t index = 0; index < family.size(); ++index) {
        for (auto [child, end] = children.equal_range(family[index]); child != end; ++child) {
            family.push_back(child->second);
        }
    }
    return {family.begin() + 1, family.end()};
}

std::size_t memory_figure_of(pid_t process, std::string_view name) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(name)) {
            return std::stoul(line.substr(name.size() + 1));
        }
    }
    return 0;
}

int Background::wait() {
    if (status_ < 0) {
        status_ = wait_for(pid_);
    }
    return status_;
}

int Background::end(int signal) {
    if (status_ < 0) {
        ::kill(pid_, signal);
    }
    return wait();
}

}  // namespace lookback::testing
