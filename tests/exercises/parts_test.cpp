// An exercise with parts, through the author's commands and `grade`.
#include "tests/exercises/own_exercise.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

constexpr std::string_view two_parts = R"(arrays = "numpy"
forbid = ["scipy"]
time_limit = 0.5
sizes = [{ name = "n", range = [2, 6] }]
arguments = [{ name = "x", shape = ["n"], range = [-10, 10] }]

[[parts]]
function = "spread"

[[parts]]
function = "split"
weight = 2
)";
constexpr std::string_view right_spread = "def spread(x):\n    return x.min(), x.max()\n";
constexpr std::string_view right_split = "def split(x):\n    return x / 2, x / 2\n";

class Parts : public OwnExercise {
protected:
    Parts() {
        workspace.write("mine/exercise.toml", two_parts);
        workspace.write("mine/reference.py", std::string(right_spread).append(right_split));
    }

    nlohmann::json with_spread(std::string_view body) const {
        return graded("def spread(x):\n    " + std::string(body) + "\n" + std::string(right_split));
    }
};

TEST_F(Parts, TheScoreIsTheirWeightedMean) {
    EXPECT_EQ(with_spread("return min(x), max(x)")["score"], 100);
    for (const auto& [body, verdict] : {std::pair("return max(x), min(x)", "WA"),
                                        {"import os; os.abort()", "RE"},
                                        {"while True: pass", "TLE"}}) {
        const auto row = with_spread(body);
        EXPECT_EQ(row["score"], 66.67) << row;
        EXPECT_EQ(row["verdict"], verdict);
        EXPECT_EQ(row["parts"][1]["name"], "split");
        EXPECT_EQ(row["parts"][1]["weight"], 2);
        EXPECT_EQ(row["parts"][1]["verdict"], "AC");
    }
}

TEST_F(Parts, AForbiddenCallOnAnyCaseForfeitsThePart) {
    SKIP_WITHOUT("scipy");
    const auto part = with_spread(
        "from scipy.special import softmax as s\n    if len(x) == 6: s(x)\n    return min(x), "
        "max(x)")["parts"][0];
    EXPECT_EQ(part["score"], 0);
    EXPECT_EQ(part["forbidden"], "scipy");
    EXPECT_THAT(part["message"].get<std::string>(),
                AllOf(HasSubstr("softmax"), HasSubstr("line 3")));
}

TEST_F(Parts, HaveTheirOwnMistakesAndCases) {
    workspace.write("mine/wrong/split/thirds.py", "def split(x):\n    return x / 3, x / 2\n");
    workspace.write("mine/cases/spread/precision/close.in", "2\n1 1.5\n");
    workspace.write("mine/exercise.toml",
                    std::string(two_parts) + "[parts.mistakes.thirds]\nhint = 'Halves.'\n");
    const auto audited = audit();
    EXPECT_EQ(audited["mistakes"][0]["id"], "split/thirds");
    EXPECT_EQ(audited["parts"][1]["mistakes"][0]["id"], "thirds");
    const auto row =
        graded(std::string(right_spread) + "def split(x):\n    return [x * (1 / 3), x * 0.5]\n");
    EXPECT_EQ(row["parts"][1]["hint"], "Halves.");
    EXPECT_EQ(run({"generate", "--out", "suite", "--seed", "1"}).status, 0);
    EXPECT_EQ(workspace.read("suite/spread/precision/own-close.ans"),
              "# 0: a number\n1\n# 1: a number\n1.5\n");
}

TEST_F(Parts, AreChosenByName) {
    const fs::path input = workspace.write("case.in", "2\n4 -2\n");
    EXPECT_THAT(run({"solve", input}).errors,
                HasSubstr("choose one with --part: spread and split"));
    EXPECT_THAT(run({"solve", input, "--part", "spray"}).errors, HasSubstr("no part called spray"));
    const fs::path right =
        workspace.write("case.out", run({"solve", input, "--part", "split"}).output);
    EXPECT_EQ(run({"check", input, right, "--part", "split"}).status, 0);
    EXPECT_THAT(
        run({"check", input, workspace.write("bad.out", "2 -1 2 1"), "--part", "split"}).output,
        HasSubstr("`result[1][1]`: expected -1, got 1"));
    const fs::path only_split = workspace.write("split.py", right_split);
    EXPECT_EQ(run({"fuzz", only_split, "--part", "split", "--cases", "300"}).status, 0);
    EXPECT_EQ(run({"fuzz", only_split, "--part", "spread", "--cases", "300"}).status, 1);
}

TEST_F(Parts, TheAuditFindsACompareThatLetsJunkThrough) {
    // A residual is rightly about zero on every case.
    workspace.write("mine/compare.py",
                    "def split(result, x):\n    return result[0] + result[1] - x\n");
    EXPECT_EQ(audit()["accepted_junk"], nlohmann::json::array());
    EXPECT_EQ(graded(std::string(right_spread) + "def split(x):\n    return x, 0 * x\n")["score"],
              100);
    workspace.write("mine/compare.py", "def split(result, x):\n    return result[0]\n");
    EXPECT_EQ(audit(1)["accepted_junk"], nlohmann::json::array({"split/random numbers for `1`"}));
    workspace.write("mine/compare.py", "def split(result, x):\n    return result[0] - result[1]\n");
    EXPECT_THAT(refusal(), HasSubstr("a result of zeros would get full marks"));
}

TEST_F(Parts, TheHandoutHasAStubForEachThatIsCalledAsItStands) {
    workspace.write("mine/exercise.toml", "module = 'course.work'\n" + std::string(two_parts));
    workspace.write("mine/calls.py", "def split(student, x):\n    return student.split(x)\n");
    EXPECT_EQ(run({"export", "handout", "--out", "handout"}).status, 0);
    EXPECT_THAT(workspace.read("handout/starter/course/work.py"),
                AllOf(HasSubstr("def spread(x: np.ndarray)"), Not(HasSubstr("split"))));
}

TEST_F(Parts, AFileOrKeyThatNoPartTakesIsRefused) {
    for (const auto& [added, said] :
         {std::pair("[[parts]]\nfunction = 'split'\n", "line 13: two parts are called"),
          {"[parts.mistakes.none]\n", "add wrong/split/none.py"},
          {"module = 'layers.py'\n", "line 13: `module` must be"},
          {"languages = ['c']\n", "line 13: unknown key"}}) {
        workspace.write("mine/exercise.toml", std::string(two_parts) + added);
        EXPECT_THAT(refusal(), HasSubstr(said));
    }
    workspace.write("mine/exercise.toml", two_parts);
    workspace.write("mine/wrong/thirds.py", right_split);
    EXPECT_THAT(refusal(), HasSubstr("wrong/thirds.py: move this into wrong/PART/"));
}

}  // namespace
}  // namespace lookback::testing
