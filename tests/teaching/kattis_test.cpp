#include <set>

#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::multiset<std::string> contents_of_tests(const fs::path& folder) {
    std::multiset<std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".in" || entry.path().extension() == ".ans") {
            contents.insert(read_file(entry));
        }
    }
    return contents;
}

TEST(Kattis, HoldsTheJudgesOwnTestsAndSamples) {
    const Workspace workspace;
    ASSERT_EQ(workspace.run({"export", "kattis", "--out", "pronoun/", "--seed", "hush"}).status, 0);
    ASSERT_EQ(workspace.run({"generate", "--out", "suite", "--seed", "hush"}).status, 0);
    const auto tests = contents_of_tests(workspace.root() / "pronoun/data");
    EXPECT_GT(tests.size(), 6U);
    EXPECT_TRUE(tests == contents_of_tests(workspace.root() / "suite"));
    EXPECT_EQ(workspace.read("pronoun/submissions/accepted/correct_program.py"),
              sample("correct_program.py"));
    EXPECT_EQ(workspace.read("pronoun/submissions/wrong_answer/overflow_program.cpp"),
              sample("overflow_program.cpp"));
    EXPECT_FALSE(fs::exists(workspace.root() / "pronoun/submissions/accepted/correct.py"));
    EXPECT_THAT(workspace.read("pronoun/problem_statement/problem.en.tex"),
                AllOf(HasSubstr("\\problemname{"), HasSubstr("256"), Not(HasSubstr("**"))));
}

TEST(Kattis, ValidatorsBuildAloneAndAnswerAsKattisExpects) {
    const Workspace workspace;
    ASSERT_EQ(workspace.run({"export", "kattis", "--out", "pronoun"}).status, 0);
    const auto shell = [&](const std::string& line, const std::string& input = "") {
        return capture(tool(workspace, {"sh", "-c", line}), input).status;
    };
    ASSERT_EQ(shell("g++ -std=gnu++20 -o valid pronoun/input_validators/*/*.cpp && "
                    "g++ -std=gnu++20 -o check pronoun/output_validators/*/*.cpp"),
              0);
    EXPECT_EQ(shell("for case in pronoun/data/sample/*.in pronoun/data/secret/*/*.in; do "
                    "./valid < $case; [ $? = 42 ] || exit 1; done"),
              0);
    EXPECT_EQ(shell("./valid", "1 1\n1001\n1\n"), 43);
    EXPECT_EQ(shell("./valid", "1  1\n1\n1\n"), 43);

    workspace.write("half.ans", "0.5 0.5\n");
    EXPECT_EQ(shell("./check none half.ans ./", "[0.500001, 0.499999]"), 42);
    EXPECT_EQ(shell("./check none half.ans ./", "nan nan"), 43);
    EXPECT_THAT(workspace.read("judgemessage.txt"), HasSubstr("weight 1"));
    EXPECT_EQ(shell("./check none missing.ans ./", ""), 1);
}

TEST(Kattis, LeavesAFolderInUseAlone) {
    const Workspace workspace;
    workspace.write("pronoun/problem.yaml", "mine");
    EXPECT_EQ(workspace.run({"export", "kattis", "--out", "pronoun"}).status, 2);
    EXPECT_EQ(workspace.read("pronoun/problem.yaml"), "mine");
}

}  // namespace
}  // namespace lookback::testing
