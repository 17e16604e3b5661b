#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {

// Runs the program as whoever runs the tests and, if that is root, as an ordinary user too.
// The parameter is "root" or "ordinary". With "_cold" after it, Python is not forked from a server
// but started by the supervisor, as every other language is.
class AsEachUser : public ::testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        workspace.set("XDG_CACHE_HOME", (workspace.root() / "cache").string());
        workspace.set("TMPDIR", scratch_root().string());
        workspace.set("LOOKBACK_WARM_PYTHON", is_cold() ? "0" : "1");
        fs::create_directory(scratch_root());
        // The checkout may be in root's private home.
        fs::copy_file(program_path(), workspace.root() / "lookback");
    }

    static bool is_cold() { return GetParam().ends_with("_cold"); }

    fs::path scratch_root() const { return workspace.root() / "tmp"; }

    // Call it last: it hands the workspace to the user, so that only the sandbox protects it.
    Command as_user(std::vector<std::string> arguments) const {
        Command command = workspace.command({});
        command.arguments = std::move(arguments);
        if (GetParam().starts_with("ordinary") && ::geteuid() == 0) {
            constexpr uid_t nobody = 65534;
            EXPECT_EQ(::chown(workspace.root().c_str(), nobody, nobody), 0);
            for (const fs::path& path : fs::recursive_directory_iterator(workspace.root())) {
                EXPECT_EQ(::lchown(path.c_str(), nobody, nobody), 0);
            }
            command.arguments.insert(command.arguments.begin(),
                                     {find_program("setpriv").value(), "--reuid=65534",
                                      "--regid=65534", "--clear-groups"});
        }
        return command;
    }

    Command grading(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {workspace.root() / "lookback", "grade", "--json"});
        return as_user(std::move(arguments));
    }

    Workspace workspace;
};

inline std::vector<std::string> users() {
    return ::geteuid() == 0 ? std::vector<std::string>{"root", "ordinary"}
                            : std::vector<std::string>{"ordinary"};
}

inline std::vector<std::string> users_warm_and_cold() {
    std::vector<std::string> all;
    for (const std::string& user : users()) {
        all.insert(all.end(), {user, user + "_cold"});
    }
    return all;
}

#define FOR_EACH_OF(Suite, parameters)                                   \
    INSTANTIATE_TEST_SUITE_P(As, Suite, ::testing::ValuesIn(parameters), \
                             [](const auto& test) { return test.param; })

inline std::string prying_source(const std::string& name) {
    return read_file(source_path("tests/submissions/prying") / name);
}

}  // namespace lookback::testing
