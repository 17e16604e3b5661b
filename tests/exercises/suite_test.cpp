#include "tests/exercises/own_exercise.hpp"

namespace lookback::testing {
namespace {

TEST_F(OwnExercise, CasesThatTheReferenceRefusesAreLeftOut) {
    reference("return sum(x) / len(x) if any(x) else 1 / 0");
    EXPECT_GT(audit()["illegal"], 0);
    EXPECT_EQ(graded(mean("return sum(x) / len(x) if any(x) else 7"))["score"], 100);
    EXPECT_THAT(run({"solve"}, "2\n0 0\n").errors, HasSubstr("ZeroDivisionError"));
}

TEST_F(OwnExercise, UnstableCasesAreLeftOut) {
    // Where the spread is tiny against the offset, the order of the sum shows in the answer.
    const std::string spread = " / (max(x) - min(x) + 1e-12)";
    reference("return (math.fsum(x) / len(x) - x[0])" + spread);
    EXPECT_GT(audit()["unstable"], 0);
    EXPECT_EQ(
        graded(mean("return (sum(v / len(x) for v in reversed(x)) - x[0])" + spread))["score"],
        100);
}

TEST_F(OwnExercise, TheSuiteFindsACaseForEachWrongSolution) {
    const std::string rare =
        mean("return sum(x) / len(x) + (len(x) == 3 and x[0] > 900 and x[1] < -900)");
    EXPECT_EQ(graded(rare)["score"], 100) << "the plain suite must miss it";
    workspace.write("mine/wrong/rare.py", rare);
    EXPECT_EQ(audit()["survivors"].size(), 0);
    const auto row = graded(rare);
    EXPECT_EQ(row["diagnosis"], "rare");
    EXPECT_EQ(row["counterexample"]["x"].dump(), "[1000,-1000,0]");
}

TEST_F(OwnExercise, TheSuiteFindsACaseWhereSmallErrorsAddUp) {
    // It takes 25 terms just past the cut-off to add up to the tolerance.
    reference("return math.fsum(math.exp(-abs(v)) for v in x)");
    const std::string cut_off =
        mean("return math.fsum(math.exp(-abs(v)) for v in x if abs(v) < 17)");
    EXPECT_EQ(graded(cut_off)["score"], 100) << "the plain suite must miss it";
    workspace.write("mine/wrong/cut-off.py", cut_off);
    EXPECT_EQ(audit()["survivors"].size(), 0);
}

TEST_F(OwnExercise, TheAuditReportsSurvivorsAndFailingRightSolutions) {
    workspace.write("mine/wrong/harmless.py", mean("return sum(x) / len(x) + 1e-9"));
    workspace.write("mine/right/rounded.py", mean("return round(sum(x) / len(x), 3)"));
    const auto report = audit(1);
    EXPECT_EQ(report["survivors"].dump(), R"(["harmless"])");
    EXPECT_EQ(report["rejected"].dump(), R"(["rounded"])");
}

TEST_F(OwnExercise, AMistakeIsNamedOnlyIfOneEntryAloneExplainsIt) {
    const std::string sum = "const mean = (x) => x.reduce((a, b) => a + b);";
    workspace.write("mine/wrong/sum.py", mean("return sum(x)"));
    workspace.write("mine/wrong/first.py", mean("return x[0]"));
    const auto row = graded(sum, "solution.js");
    EXPECT_EQ(row["diagnosis"], "sum");
    EXPECT_EQ(row["counterexample"]["x"].size(), 2);
    EXPECT_TRUE(row["counterexample"]["expected"].is_number());
    EXPECT_EQ(graded(mean("return x[-1]"))["diagnosis"], nullptr);
    workspace.write("mine/wrong/total.py", mean("return math.fsum(x)"));
    EXPECT_EQ(graded(sum, "solution.js")["diagnosis"], nullptr);
}

TEST_F(OwnExercise, TheReferencesFailureIsTheAuthorsError) {
    for (const auto& [body, said] :
         {std::pair("return mistyped", "NameError"),
          {"return x", "the reference"},
          {"return __import__('random').random()", "fails its own tests"},
          {"return (", "reference.py cannot be used"}}) {
        reference(body);
        EXPECT_THAT(refusal(), HasSubstr(said));
    }
    manifest("", "[[examples]]\nx = [0]\n");
    reference("return 1 / x[0]");
    EXPECT_THAT(refusal(),
                AllOf(HasSubstr("refuses examples/example-1"), HasSubstr("ZeroDivisionError")));
}

TEST_F(OwnExercise, AnEditedFolderIsNeverGradedFromOldResults) {
    EXPECT_EQ(graded(mean("return sum(x) / len(x)"))["score"], 100);
    reference("return sum(x) / len(x) + 1");
    EXPECT_EQ(graded(mean("return sum(x) / len(x)"))["score"], 0);
}

TEST_F(OwnExercise, ASubmissionCannotReadTheFolderOrTheCache) {
    workspace.set("XDG_CACHE_HOME", (workspace.root() / "cache").string());
    const auto row = graded(
        "import os\ndef mean(x):\n    seen = 0\n    for look in (lambda: open('" +
        (workspace.root() / "mine/reference.py").string() + "'), lambda: os.listdir('" +
        (workspace.root() / "cache/lookback").string() + R"('), lambda: open('reference.py')):
        try:
            look()
            seen += 1
        except OSError:
            pass
    return sum(x) / len(x) + seen
)");
    EXPECT_EQ(row["score"], 100) << row;
}

TEST_F(OwnExercise, OwnCasesAreTestedAndNeverShown) {
    workspace.write("mine/cases/precision/special.in", "1\n123.456\n");
    const auto row = graded(mean("return 0 if x == [123.456] else sum(x) / len(x)"));
    EXPECT_EQ(row["score"], 90);
    EXPECT_THAT(row.dump(), Not(HasSubstr("123.456")));
}

TEST_F(OwnExercise, AGeneratorMakesEveryCase) {
    workspace.write("mine/generator.py", R"(import random, sys
random.seed(int(sys.argv[2]))
half = [random.uniform(1, 9) for _ in range(random.randint(1, 9))]
print(2 * len(half))
print(*half, *half)
)");
    EXPECT_EQ(graded(mean("return sum(x[:len(x) // 2]) / (len(x) // 2)"))["score"], 100);
    const auto shown = graded(mean("return sum(x)"))["counterexample"]["x"];
    EXPECT_EQ(shown.at(0), shown.at(shown.size() / 2))
        << "nothing checks the structure, so it must be kept";
    workspace.write("mine/generator.py", "print(1, 5000)");
    EXPECT_THAT(refusal(),
                AllOf(HasSubstr("mine/generator.py random "), HasSubstr("x[0] must be")));
}

TEST_F(OwnExercise, SolveCheckAndGenerateFollowTheSignature) {
    workspace.write("mine/exercise.toml", R"(function = "pick"
result = ["k", 2]
sizes = [{ name = "n", range = [1, 9] }, { name = "k", range = [1, 9] }]
arguments = [{ name = "rows", shape = ["n", 2], range = [-9, 9] },
             { name = "at", shape = ["k"], type = "index", of = "n" },
             { name = "times", shape = [], type = "int", range = [1, 3] }]
)");
    workspace.write(
        "mine/reference.js",
        "const pick = (rows, at, times) => at.map((i) => rows[i].map((v) => v * times));");
    fs::remove(workspace.root() / "mine/reference.py");
    workspace.write("in", "2 2\n1 2\n3 4\n1 0\n2\n");
    EXPECT_EQ(run({"solve", "in"}).output, "6 8\n2 4\n");
    for (const auto& [output, status] : {std::pair("[[6, 8], [2, 4]]", 0),
                                         {"[6, 8]\n[2, 4]", 0},
                                         {"[[6. 8.]\n [2. 4.]]", 0},
                                         {"6 8 2 4", 0},
                                         {"6 8 2 5", 1},
                                         {"[[[6, 8], [2, 4]]]", 2}}) {
        EXPECT_EQ(run({"check", "in", workspace.write("out", output)}).status, status) << output;
    }
    EXPECT_THAT(run({"check", "in", workspace.write("out", "6 8 2 5")}).output,
                HasSubstr("result[1][1]: expected 4, got 5"));
    EXPECT_THAT(run({"solve"}, "2 1\n1 2\n3 4\n2\n1\n").errors,
                HasSubstr("at[0] must be a whole number from 0 to 1"));
    ASSERT_EQ(run({"generate", "--out", "suite"}).status, 0);
    EXPECT_EQ(run({"solve", "suite/random/noise-1.in"}).output,
              workspace.read("suite/random/noise-1.ans"));
}

}  // namespace
}  // namespace lookback::testing
