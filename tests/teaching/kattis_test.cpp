#include <set>

#include "tests/teaching/exporting.hpp"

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

// Builds the validators of the package in `problem` as ./valid and ./check, and holds its cases to
// the first and its accepted Python programs to the second.
void expect_a_sound_package(const Workspace& workspace) {
    const Captured run = shell(workspace, R"sh(
        # Most sources are the same in every package, so their objects are kept.
        kept=$XDG_CACHE_HOME/kattis
        mkdir -p "$kept"
        build() {
            mkdir $1.objects
            for source in problem/$2/*/*.cpp; do
                g++ -std=gnu++20 -E -P -o preprocessed $source
                object=$kept/$(sha256sum < preprocessed | cut -c -32).o
                if [ ! -f "$object" ]; then
                    g++ -std=gnu++20 -c -o "$object.$$" $source
                    mv "$object.$$" "$object"
                fi
                cp "$object" $1.objects
            done
            g++ -o $1 $1.objects/*
        }
        build valid input_validators
        build check output_validators
        status() { "$@" && echo 0 || echo $?; }
        for case in problem/data/sample/*.in problem/data/secret/*/*.in; do
            [ $(status ./valid < $case) = 42 ]
        done
        for case in problem/data/sample/*.in problem/data/secret/*/001-*.in; do
            for program in problem/submissions/accepted/*.py; do
                /usr/bin/python3 $program < $case > output
                [ $(status ./check $case ${case%.in}.ans ./ < output) = 42 ]
            done
        done)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
}

TEST(Kattis, TakesEveryTypeOfArgumentAndOnlySharpCases) {
    const Workspace workspace;
    workspace.write("step/exercise.toml", R"(title = "Step"
function = "step"
result = ["m"]
sizes = [{ name = "n", range = [1, 4] }, { name = "m", value = "2 * n" }]
arguments = [
  { name = "x", shape = ["m"], range = [-5, 5], also = [-inf] },
  { name = "keep", shape = ["m"], type = "bool" },
  { name = "mode", type = "choice", of = ["low", "high"] },
  { name = "count", size = "n" },
]
)");
    workspace.write("step/statement.md", "Step.\n");
    workspace.write("step/reference.py", R"(def step(x, keep, mode, count):
    rise = count if mode == "high" else 1
    return [rise * (v > 0) + v if kept else 0.5 for v, kept in zip(x, keep)]
)");
    const Captured run = workspace.run(
        {"export", "kattis", "--exercise", "step", "--out", "problem", "--seed", "a"});
    ASSERT_EQ(run.status, 0) << run.errors;
    expect_a_sound_package(workspace);
    // The result jumps at 0, where rounding decides it.
    ASSERT_EQ(
        workspace.run({"generate", "--exercise", "step", "--out", "suite", "--seed", "a"}).status,
        0);
    EXPECT_LT(contents_of_tests(workspace.root() / "problem/data").size(),
              contents_of_tests(workspace.root() / "suite").size());
}

TEST(Kattis, ValidatorsBuildAloneAndAnswerAsKattisExpects) {
    const Workspace workspace;
    ASSERT_EQ(workspace.run({"export", "kattis", "--out", "problem"}).status, 0);
    expect_a_sound_package(workspace);
    EXPECT_EQ(shell(workspace, "./valid", "1 1\n1001\n1\n").status, 43);
    EXPECT_EQ(shell(workspace, "./valid", "1  1\n1\n1\n").status, 43);

    workspace.write("half.in", "2 1\n0\n1\n2\n");
    workspace.write("half.ans", "0.5 0.5\n");
    EXPECT_EQ(shell(workspace, "./check half.in half.ans ./", "[0.500001, 0.499999]").status, 42);
    EXPECT_EQ(shell(workspace, "./check half.in half.ans ./", "nan nan").status, 43);
    EXPECT_THAT(workspace.read("judgemessage.txt"), HasSubstr("weight 1"));
    EXPECT_EQ(shell(workspace, "./check half.in missing.ans ./").status, 1);
}

TEST(Kattis, CarriesAFoldersSignatureToleranceAndReference) {
    const Workspace workspace;
    write_scaling_exercise(workspace);
    const Captured run =
        workspace.run({"export", "kattis", "--exercise", "scaling", "--out", "problem"});
    ASSERT_EQ(run.status, 0) << run.errors;
    expect_a_sound_package(workspace);
    EXPECT_EQ(shell(workspace, "./valid", "1\n50.5 0\n9\n").status, 42);
    for (const char* illegal :
         {"1\n50.6 0\n9\n", "1\n1 0\n1.5\n", "1\n1 0\n10\n", "1\n1 0 0\n1\n"}) {
        EXPECT_EQ(shell(workspace, "./valid", illegal).status, 43) << illegal;
    }

    workspace.write("a.in", "1\n50 0\n2\n");
    workspace.write("a.ans", "100 0\n");
    EXPECT_EQ(shell(workspace, "./check a.in a.ans ./", "[[101, 0.001]]").status, 42);
    EXPECT_EQ(shell(workspace, "./check a.in a.ans ./", "101.1 0").status, 43);
    EXPECT_EQ(shell(workspace, "./check a.in a.ans ./", "100 0.002").status, 43);

    EXPECT_THAT(workspace.read("problem/problem.yaml"),
                HasSubstr(R"(name: "Rows: 100% \"scaled\" & <b>bold</b>")"));
    EXPECT_THAT(workspace.read("problem/problem_statement/problem.en.tex"),
                AllOf(HasSubstr("\\problemname{Rows: 100\\% "), HasSubstr("$y_i = k \\cdot x_i$")));
}

TEST(Kattis, TakesAFoldersRightProgramsAsTheyAre) {
    const Workspace workspace;
    const Captured run =
        workspace.run({"export", "kattis", "--exercise", "cross-entropy", "--out", "problem"});
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(shell(workspace, "ls problem/submissions/accepted").output, "program.c\n");
    EXPECT_EQ(workspace.read("problem/submissions/accepted/program.c"),
              read_file(source_path("solution/exercises/cross-entropy/right/program.c")));
}

TEST(Kattis, LeavesAFolderInUseAlone) {
    const Workspace workspace;
    workspace.write("pronoun/problem.yaml", "mine");
    EXPECT_EQ(workspace.run({"export", "kattis", "--out", "pronoun"}).status, 2);
    EXPECT_EQ(workspace.read("pronoun/problem.yaml"), "mine");
}

}  // namespace
}  // namespace lookback::testing
