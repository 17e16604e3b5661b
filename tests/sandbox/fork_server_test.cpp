// Forking Python from a warm process changes no grade and weakens no guard.
#include <fcntl.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "tests/sandbox/holder.hpp"
#include "tests/support/optional_packages.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::testing {
namespace {

std::string right_function_and(std::string_view more) {
    return read_file(source_path("solution/examples/correct.py")).append(more);
}

// A server's children have its command line too, but only it leads a session.
std::vector<pid_t> fork_servers_of(const Background& judge) {
    std::vector<pid_t> servers = judge.descendants();
    std::erase_if(servers, [](pid_t process) {
        return !contains(command_line_of(process), "fork-server") || ::getsid(process) != process;
    });
    return servers;
}

std::string writable_memory_of(pid_t process) {
    const Descriptor memory(
        ::open(fmt::format("/proc/{}/mem", process).c_str(), O_RDONLY | O_CLOEXEC));
    std::ifstream mappings(fmt::format("/proc/{}/maps", process));
    std::string bytes;
    for (std::string line; std::getline(mappings, line);) {
        std::size_t start = 0;
        std::size_t end = 0;
        char dash = 0;
        std::string permissions;
        std::istringstream(line) >> std::hex >> start >> dash >> end >> permissions;
        if (permissions.starts_with("rw")) {
            std::string part(end - start, '\0');
            checked(::pread(memory.get(), part.data(), part.size(), static_cast<off_t>(start)),
                    "read a fork server's memory");
            bytes += part;
        }
    }
    return bytes;
}

TEST(ForkServer, NeverHoldsAStudentsCodeOrInput) {
    const Workspace workspace;
    const RunningServer server(workspace);
    const std::string mark = random_token();
    const std::string reads_input = "import sys\nprint(len(sys.stdin.read()), '" + mark + "')\n";
    EXPECT_EQ(server.teacher().grade("python", right_function_and("# " + mark))["score"], 100);
    EXPECT_EQ(server.teacher().grade("python", reads_input)["verdict"], "WA");

    const std::vector<pid_t> servers = fork_servers_of(server);
    ASSERT_EQ(servers.size(), 1);
    const std::string memory = writable_memory_of(servers.front());
    EXPECT_TRUE(contains(memory, "lookback_driver"));
    for (const std::string_view secret : {mark.c_str(), "attentionWeights", "30 40\n40 30"}) {
        EXPECT_FALSE(contains(memory, secret)) << secret;
    }
}

TEST(ForkServer, GivesAFileOnlyItsOwnLibrariesAndNothingOfAnEarlierChild) {
    SKIP_WITHOUT("scipy");
    const Workspace workspace;
    const std::string report = R"(import os, sys
print([name for name in ("numpy", "scipy") if name in sys.modules], hasattr(sys, "was_here"),
      [name for name in os.listdir() if name == "was_here"])
sys.was_here = open("was_here", "w")
)";
    const std::vector<std::pair<std::string, std::string>> files{
        {"import scipy.special", "['numpy', 'scipy']"},
        {"import numpy", "['numpy']"},
        {"import numpy as np", "['numpy']"},
        {"", "[]"},
        {"import math", "[]"}};
    for (std::size_t index = 0; index < files.size(); ++index) {
        workspace.write(fmt::format("class/{}.py", index),
                        right_function_and(files[index].first + "\n" + report));
    }
    const auto rows = grade(workspace, {"class", "--jobs", "1", "--examples"});
    for (std::size_t index = 0; index < files.size(); ++index) {
        EXPECT_EQ(rows.at(index)["printed"], files[index].second + " False []\n");
    }
}

TEST(ForkServer, GivesEachChildFreshRandomState) {
    SKIP_WITHOUT("torch");
    const Workspace workspace;
    const std::string draws = R"(import numpy, random, tempfile, torch
print(random.random(), numpy.random.rand(), torch.rand(1, dtype=torch.float64).item())
print(tempfile.gettempdir())
)";
    workspace.write("class/one.py", right_function_and(draws));
    workspace.write("class/two.py", right_function_and(draws + "# again\n"));
    std::set<std::string> drawn;
    for (const auto& row : grade(workspace, {"class", "--examples"})) {
        std::istringstream words(row["printed"].get<std::string>());
        drawn.insert(std::istream_iterator<std::string>(words), {});
    }
    // Three numbers and a folder from each.
    EXPECT_EQ(drawn.size(), 8) << ::testing::PrintToString(drawn);
}

TEST(ForkServer, IdleOnesAreBoundedInNumber) {
    const Workspace workspace;
    const RunningServer server(workspace);
    // A program gets a server for each set of these.
    const std::array modules{"json", "random", "decimal", "functools"};
    for (unsigned set = 0; set < 1U << modules.size(); ++set) {
        std::string program = "input()\n";
        for (std::size_t index = 0; index < modules.size(); ++index) {
            program += (set >> index & 1) != 0 ? fmt::format("import {}\n", modules[index]) : "";
        }
        EXPECT_EQ(server.teacher().grade("python", program, "run")["verdict"], "WA");
    }
    EXPECT_EQ(fork_servers_of(server).size(), 12);
}

TEST(ForkServer, OneThatDiedWhileIdleIsReplaced) {
    const Workspace workspace;
    const RunningServer server(workspace);
    for (const char* comment : {"# before", "# after"}) {
        EXPECT_EQ(server.teacher().grade("python", right_function_and(comment))["score"], 100);
        const std::vector<pid_t> servers = fork_servers_of(server);
        ASSERT_EQ(servers.size(), 1);
        ::kill(servers.front(), SIGKILL);
    }
}

class DyingForkServer : public WithHolder {
protected:
    void expect_full_marks_all_the_same() {
        ASSERT_NO_FATAL_FAILURE(start_holder());
        const std::vector<pid_t> servers = fork_servers_of(*judge);
        ASSERT_EQ(servers.size(), 1);
        ::kill(servers.front(), SIGKILL);
        ASSERT_TRUE(eventually([&] { return command_line_of(servers.front()).empty(); }));
        release();
        const auto row = holders_row();
        EXPECT_EQ(row["score"], 100) << row["message"];
        EXPECT_TRUE(fs::is_empty(scratch_root()));
    }
};

TEST_P(DyingForkServer, CostsAFunctionNothing) {
    expect_full_marks_all_the_same();
}

TEST_P(DyingForkServer, CostsAProgramNothing) {
    workspace.write("holder.py",
                    replaced(workspace.read("holder.py"), "attentionWeights", "weigh") + R"(
import sys
_, query, *keys = ([float(word) for word in line.split()] for line in sys.stdin)
print(*weigh(query, keys))
)");
    expect_full_marks_all_the_same();
}

FOR_EACH_OF(DyingForkServer, users());

}  // namespace
}  // namespace lookback::testing
