#pragma once

#include <fmt/core.h>

#include <fstream>

#include "tests/sandbox/as_user.hpp"
#include "tests/support/background.hpp"
#include "tests/support/patience.hpp"

namespace lookback::testing {

// Its arguments with zero bytes between them. Empty if it has ended.
inline std::string command_line_of(pid_t process) {
    std::string line;
    std::getline(std::ifstream(fmt::format("/proc/{}/cmdline", process)), line);
    return line;
}

// Grades a right solution that stops in the middle of a hidden case until it is released.
class WithHolder : public AsEachUser {
protected:
    void SetUp() override {
        AsEachUser::SetUp();
        const std::string release_file = workspace.root() / "release";
        workspace.write("holder.py",
                        replaced(prying_source("holder.py"), "@RELEASE@", release_file));
    }

    Command grading_holder(std::vector<std::string> options = {}) const {
        options.insert(options.end(), {"holder.py", "--time-limit", "400"});
        return grading(std::move(options));
    }

    void start_holder(std::vector<std::string> options = {}) {
        judge.emplace(grading_holder(std::move(options)));
        const auto is_holding = [&](pid_t process) {
            std::error_code gone;
            holder = process;
            return fs::is_symlink(fmt::format("/proc/{}/fd/57", process), gone) &&
                   fs::exists(fmt::format("/proc/{}/cwd/held", process), gone);
        };
        ASSERT_TRUE(eventually([&] {
            return std::ranges::any_of(judge->descendants(), is_holding);
        })) << judge->output()
            << judge->errors();
    }

    void release() const { workspace.write("release", ""); }

    nlohmann::json holders_row() {
        return graded_rows({judge->wait(), judge->output(), judge->errors()}).at(0);
    }

    std::optional<Background> judge;
    pid_t holder = 0;
};

}  // namespace lookback::testing
