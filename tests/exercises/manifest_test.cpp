#include "judge/support/text.hpp"
#include "tests/exercises/own_exercise.hpp"

namespace lookback::testing {
namespace {

TEST_F(OwnExercise, AMistakeInTheManifestNamesItsLineAndRemedy) {
    struct Slip {
        std::string_view right;
        std::string_view typed;
        std::string_view said;
    };
    for (const auto& [right, typed, said] : std::vector<Slip>{
             {"result = []", "result = []\ntolerence = 1",
              "line 3: unknown key `tolerence`; did you mean `tolerance`?"},
             {"result = []", "result = [", "this is not valid TOML"},
             {"result = []", "result = [\"m\"]", "line 2: there is no size called `m`"},
             {"result = []", "result = [1, 1, 1, 1, 1, 1, 1]", "up to 6"},
             {"result = []", "result = []\ntolerance = \"1e-6\"", "with no quotes"},
             {"result = []", "result = []\ntolerance = nan",
              "line 3: `tolerance` must be a number"},
             {"result = []", "result = []\ntolerance = 0", "above 0"},
             {"result = []", "result = []\nlanguages = [\"cobol\"]", "one of python"},
             {"result = []", "result = []\nbased_on = \"attention\"",
              "`function` comes from attention"},
             {"\"mean\"", "\"my mean\"", "line 1: `function` must be a name"},
             {"[1, 50]", "[-1, 50]", "line 3: each item of `range` must be a whole number from 0"},
             {"[1, 50] }", "[1, 50] }, { name = \"m\", range = [1, 2] }",
              "no argument's shape has the size `m`"},
             {"shape = [\"n\"]", "shape = [\"n\", \"n\", \"n\", \"n\"]",
              "line 6: at the largest sizes this makes 6250000 numbers"},
             {"name = \"x\"", "name = \"got\"", "line 5: the name `got` is taken"},
             {"[-1000, 1000]", "[1000, -1000]",
              "line 7: `range` must be two numbers, the lower first"},
             {"[-1000, 1000]", "[-inf, inf]", "line 7"},
             {"[-1000, 1000]", "[0, 1]\ntype = \"index\"", "remove `range`"},
             {"[-1000, 1000]", "[0, 1]\n\ntime_limit = 5", "must come before the first [table]"},
             {"[-1000, 1000]", "[0, 1]\n[[examples]]\nx = [0, 2]",
              "line 8: in example 1, x[1] must be a decimal number from 0 to 1"},
             {"[-1000, 1000]", "[0, 1]\n[[examples]]\nx = [[0], [1]]", "must be a list of numbers"},
             {"[-1000, 1000]", "[0, 1]\n[points]\nrandom = 50",
              "line 8: the points must add up to 100"},
             {"[-1000, 1000]", "[0, 1]\n[mistakes.sum]\nhint = \"\"", "add wrong/sum.py"}}) {
        workspace.write("mine/exercise.toml", replaced(signature, right, typed));
        EXPECT_THAT(refusal(), AllOf(HasSubstr("mine/exercise.toml, line "), HasSubstr(said)));
    }
}

TEST_F(OwnExercise, AManifestAsWindowsSavesItMeansTheSame) {
    const auto clean = audit();
    workspace.write("mine/exercise.toml", "\xEF\xBB\xBF" + replaced(signature, "\n", "\r\n"));
    workspace.write("mine/reference.py~", "old");
    workspace.write("mine/wrong/.DS_Store", "");
    EXPECT_EQ(audit(), clean);
}

TEST_F(OwnExercise, AFileThatCannotBeUsedIsNamed) {
    for (const auto& [path, said] : {std::pair("reference.js", "keep one of them"),
                                     {"wrong/sum.jl", "not in a language"},
                                     {"wrong/broken.py", "cannot be used"},
                                     {"cases/big/1.in", "its group's folder"},
                                     {"cases/random/1.in", "line 1, column 1: the size n"}}) {
        const fs::path written = workspace.write(fs::path("mine") / path, "(");
        EXPECT_THAT(refusal(), AllOf(HasSubstr(path), HasSubstr(said)));
        fs::remove(written);
    }
    fs::remove(workspace.root() / "mine/reference.py");
    EXPECT_THAT(refusal(), HasSubstr("add reference.py"));
    EXPECT_THAT(workspace.run({"audit", "--exercise", "layernorm"}).errors,
                HasSubstr("layer-norm"));
}

TEST_F(OwnExercise, PointsLimitsAndLanguagesAreTheAuthors) {
    manifest("languages = [\"python\"]\ntime_limit = 0.2\n",
             "[points]\nrandom = 1\ndegenerate = 2\nlarge-magnitude = 4\nprecision = 93\n");
    EXPECT_EQ(graded(mean("return sum(x) / len(x) if max(map(abs, x)) < 10 else 1e9"))["score"], 3);
    EXPECT_THAT(graded(mean("while True: pass")).dump(), HasSubstr("0.2 s"));
    EXPECT_THAT(graded("const mean = () => 0;", "solution.js").dump(),
                HasSubstr("takes python, not javascript"));
}

TEST(BasedOn, KeepsTheFamiliesAndMistakesUnderOtherRules) {
    const Workspace workspace;
    workspace.write(
        "easy/exercise.toml",
        "based_on = \"attention\"\nprecision = \"single\"\n[points]\nrandom = 50\nprecision = 0\n");
    const auto rows = grade(
        workspace, {"--exercise", "easy", source_path("tests/submissions/kernels/single_sound.cpp"),
                    source_path("solution/examples/overflow.js")});
    EXPECT_EQ(rows.at(0)["score"], 100) << rows;
    EXPECT_EQ(rows.at(1)["score"], 70);
    EXPECT_EQ(rows.at(1)["diagnosis"], "overflow");
    EXPECT_EQ(workspace.run({"audit", "--exercise", "easy"}).status, 0);
}

TEST(New, WritesAFolderThatPassesItsAudit) {
    const Workspace workspace;
    for (const std::vector<std::string>& command : {std::vector<std::string>{"new", "plain one"},
                                                    {"new", "based", "--from", "attention"},
                                                    {"new", "copy", "--from", "cross-entropy"}}) {
        EXPECT_THAT(workspace.run(command).output, HasSubstr("lookback audit --exercise "));
        const Captured audited = workspace.run({"audit", "--exercise", command[1]});
        EXPECT_EQ(audited.status, 0) << audited.output << audited.errors;
        EXPECT_EQ(workspace.run(command).status, 2) << "it must not overwrite";
    }
}

TEST(DefaultExercise, IsNeverTakenFromTheCurrentFolder) {
    const Workspace workspace;
    workspace.write("attention/exercise.toml", "not a manifest");
    EXPECT_EQ(workspace.run({"solve"}, "1 1 1 1").output, "1\n");
}

}  // namespace
}  // namespace lookback::testing
