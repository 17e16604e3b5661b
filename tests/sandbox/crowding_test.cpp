// Many runs at once, and a child that dies as it is born, cost no student anything.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <chrono>

#include "judge/sandbox/sandbox.hpp"
#include "judge/support/errors.hpp"
#include "tests/sandbox/as_user.hpp"
#include "tests/support/background.hpp"
#include "tests/support/mean_exercise.hpp"

namespace lookback::testing {
namespace {

class Crowding : public AsEachUser {};

TEST_P(Crowding, TwoJudgesWith64JobsEachGiveFullMarks) {
    constexpr std::size_t students = 64;
    write_mean_exercise(workspace, "mean");
    for (std::size_t index = 0; index < 2 * students; ++index) {
        workspace.write(fmt::format("class{}/{}.py", index / students, index),
                        fmt::format("{}# {}\n", right_mean, index));
    }
    const Command first = grading({"class0", "--exercise", "./mean", "--jobs", "64"});
    const Command second = grading({"class1", "--exercise", "./mean", "--jobs", "64"});
    std::array judges{Background(first), Background(second)};
    for (Background& judge : judges) {
        const auto rows = graded_rows({judge.wait(), judge.output(), judge.errors()});
        ASSERT_EQ(rows.size(), students);
        for (const auto& row : rows) {
            ASSERT_EQ(row["score"], 100) << row["message"];
        }
    }
}

FOR_EACH_OF(Crowding, std::vector<std::string>{"ordinary"});

// The real fork server. Its first `deaths` children are killed before they read their orders.
Invocation from_server_whose_children_die(int deaths) {
    const std::string script = fmt::format(R"(import os, struct, sys
sys.path.insert(0, sys.argv[1])
from lookback_driver import fork_server
forks = []
os.register_at_fork(before=lambda: forks.append(0),
                    after_in_child=lambda: len(forks) > {} or os.kill(os.getpid(), 9))
fork_server.serve("")
os.write(7, struct.pack("dq", 0, 0))
print(len(forks))
)",
                                           deaths);
    const ForkServerRecipe recipe{
        {"/usr/bin/python3", "-Bc", script, source_path("judge/languages/python/driver")}};
    return {.arguments = {"python3"},
            .prepares = true,
            .fork_server = std::make_shared<const ForkServerRecipe>(recipe)};
}

TEST(NewbornChild, ThatIsKilledIsReplacedWithoutWaitingForIt) {
    Sandbox sandbox({});
    const auto start = std::chrono::steady_clock::now();
    EXPECT_TRUE(sandbox.run(from_server_whose_children_die(1), make_sealed_file("")).succeeded());
    EXPECT_EQ(sandbox.output().read_at(0, 100), "2\n");
    // Only this tells it from a supervisor that gives up on a silent child after two minutes.
    EXPECT_LT(std::chrono::steady_clock::now() - start, std::chrono::minutes(2));
}

TEST(NewbornChild, ThatIsKilledEachTimeIsTheJudgesFault) {
    Sandbox sandbox({});
    EXPECT_THROW(sandbox.run(from_server_whose_children_die(9), make_sealed_file("")), JudgeFault);
}

}  // namespace
}  // namespace lookback::testing
