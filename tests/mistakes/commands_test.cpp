#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view halves = "2 2\n0 0\n3 1\n-2 5\n";

TEST(Solve, ReadsAFileOrTheStandardInput) {
    const Workspace workspace;
    EXPECT_EQ(workspace.run({"solve"}, halves).output, "0.5 0.5\n");
    EXPECT_EQ(workspace.run({"solve", workspace.write("case.in", halves)}).output, "0.5 0.5\n");
}

TEST(Solve, RefusesAnIllegalCase) {
    const Captured run = Workspace().run({"solve"}, "1 1\n1\n1001\n");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.output, "");
    EXPECT_THAT(run.errors, HasSubstr("line 3, column 1: entry 1 of key 1"));
}

TEST(Check, GivesTestlibsStatuses) {
    const Workspace workspace;
    workspace.write("in", halves);
    workspace.write("right", "[0.500001, 0.499999]");
    workspace.write("wrong", "0.5000011 0.5");
    workspace.write("nan", "nan nan");
    workspace.write("text", "half half");
    workspace.write("short", "0.5");
    const std::vector<std::pair<std::vector<std::string>, int>> statuses{
        {{"in", "right"}, 0},
        {{"in", "wrong", "wrong"}, 0},
        {{"in", "wrong"}, 1},
        {{"in", "nan"}, 1},
        {{"in", "short"}, 1},
        {{"in", "text"}, 2},
        {{"in", "missing"}, 2},
        {{"text", "right"}, 3},
        {{"missing", "right"}, 3},
        {{"in", "right", "nan"}, 3},
        {{"in", "short", "short"}, 3},
        {{"in", "right", "missing"}, 3},
        {{"in"}, 3}};
    for (auto [arguments, status] : statuses) {
        arguments.insert(arguments.begin(), "check");
        EXPECT_EQ(workspace.run(arguments).status, status) << ::testing::PrintToString(arguments);
    }
}

TEST(Generate, WritesPrivateCasesWithTheirAnswers) {
    const Workspace workspace;
    workspace.write("found.in", "1 1\n1\n710\n");
    ASSERT_EQ(workspace.run({"generate", "--out", "a suite", "--add-cases", "found.in"}).status, 0);
    EXPECT_EQ(workspace.read("a suite/examples/example-2.in"), halves);
    EXPECT_EQ(workspace.read("a suite/large-magnitude/saved-1.ans"), "1\n");
    const std::string stem = "a suite/precision/near-tie-1";
    EXPECT_EQ(workspace.run({"solve", stem + ".in"}).output, workspace.read(stem + ".ans"));
    EXPECT_EQ(fs::status(workspace.root() / (stem + ".in")).permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Generate, RepeatsOneUsersSecretSuiteButNotAnothers) {
    const auto generated = [](const Workspace& workspace) {
        workspace.run({"generate", "--out", "suite"});
        return workspace.read("suite/random/digits-1.in");
    };
    const Workspace teacher;
    EXPECT_EQ(generated(teacher), generated(teacher));
    EXPECT_NE(generated(teacher), generated(Workspace()));
}

TEST(AuditCommand, ReportsEveryEntry) {
    const Captured run = Workspace().run({"audit", "--seed", "1", "--json"});
    EXPECT_EQ(run.status, 0);
    const auto report = nlohmann::json::parse(run.output);
    EXPECT_EQ(report.at("passed"), true);
    EXPECT_GE(report.at("mistakes").size(), 60);
    EXPECT_GE(report.at("correct_variants").size(), 15);
}

}  // namespace
}  // namespace lookback::testing
