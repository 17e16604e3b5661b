// A homework with parts, through `grade` and the exports.
#include <fmt/core.h>

#include "tests/teaching/layers_homework.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(HomeworkClass, EveryOutputHasEachPartsScoreAndCause) {
    const Workspace workspace;
    write_layers_homework(workspace);
    const auto repository = [](const std::string& layers, const std::string& algebra) {
        return zip_of(Files{{"hw/src/course/layers.py", layers},
                            {"hw/src/course/algebra.py", algebra},
                            {"hw/.git/HEAD", "ref: main"}});
    };
    const std::string swapped =
        replaced(solved_layers, "x[:, None] * y[None, :]", "y[:, None] * x[None, :]");
    const std::string doubled = replaced(solved_layers, "total(out)", "2 * total(out)");
    write_all(
        workspace, "class",
        {{"ada_1_11_hw.zip", repository(solved_layers, solved_algebra)},
         {"bob_2_12_hw.zip", repository(doubled + "# longer\n", solved_algebra)},
         {"cyd_3_13_layers.py", doubled},
         {"cyd_3_14_algebra-1.py", solved_algebra},
         {"dee_LATE_4_15_hw.zip", repository(swapped,
                                             "from numpy.linalg import norm\n"
                                             "def direction(x):\n    return x / norm(x)\n")}});
    const Captured run = workspace.run({"grade", "--exercise", "layers", "class", "--csv", "a.csv",
                                        "--html", "a.html", "--feedback", "feedback"});
    EXPECT_THAT(
        run.output,
        AllOf(ContainsRegex("bob +2 +python +WA +66.67 +0 +100 +100"),
              ContainsRegex("1 +scale +1 +2 of 4 +50.0"),
              HasSubstr("Forbidden calls\n  1 × norm, in direction\n      dee (4)"),
              HasSubstr("Fails in the same way: cyd (3)"), ContainsRegex("\n +sum .* wrong"),
              ContainsRegex("negate = (True|False)\n +mode = \"(double|triple)\"\n"),
              HasSubstr("Got an array of shape (3, 2):")))
        << run.errors;
    EXPECT_THAT(run.errors, HasSubstr("--late-penalty would come on top of that:\n  dee (4)"));
    EXPECT_THAT(workspace.read("a.csv"),
                AllOf(HasSubstr("score,scale,outer,direction,diagnosis"),
                      HasSubstr(",AC,100,100,100,100,"), HasSubstr(",WA,33.33,100,0,0,"),
                      HasSubstr(",direction: norm\r\n"), ContainsRegex(",scale: `sum` is [^,]*2")));
    EXPECT_THAT(workspace.read("a.html"),
                AllOf(ContainsRegex("<span>scale</span>.*<span>outer</span>"),
                      HasSubstr("2 students</b> in scale: a mistake with no name"),
                      HasSubstr("The shortest solution: course/layers.py, by cyd"),
                      HasSubstr("wrong/scale/NAME.py"), HasSubstr("<b>Clue.</b>")));
    EXPECT_THAT(workspace.read("feedback/dee_4.html"),
                AllOf(HasSubstr("33.33 / 100"), HasSubstr("Actual: an array of shape (3, 2)"),
                      Not(HasSubstr("bob"))));

    // The report's advice works.
    workspace.write("layers/wrong/scale/twice.py", doubled);
    workspace.write("layers/exercise.toml", workspace.read("layers/exercise.toml") +
                                                "[mistakes.twice]\nexplanation = \"Doubled.\"\n");
    workspace.run({"grade", "--exercise", "layers", "--one-student", "class/bob_2_12_hw.zip",
                   "--gradescope", "results.json"});
    const auto results = nlohmann::json::parse(workspace.read("results.json"));
    EXPECT_EQ(results["score"], 66.67);
    EXPECT_EQ(results["tests"][1]["score"], 33.33);
    EXPECT_THAT(results["tests"][0]["output"].get<std::string>(),
                HasSubstr("Likely mistake (twice): Doubled."));
}

TEST(HomeworkHandout, ChecksEveryPartAndMayBeHandedBackWhole) {
    const Workspace workspace;
    write_layers_homework(workspace);
    ASSERT_EQ(workspace.run({"export", "handout", "--exercise", "layers", "--out", "out"}).status,
              0);
    EXPECT_EQ(shell(workspace, "grep -r SECRET out").status, 1);
    const auto check = [&](const std::string& words = "") {
        const Captured run = shell(workspace, "/usr/bin/python3 out/check.py " + words);
        return run.output + run.errors;
    };
    EXPECT_THAT(check(), AllOf(HasSubstr("scale: example 1 is wrong: it returned None"),
                               HasSubstr("Parts passed: 0 of 3")));

    // compare.py lets the other sign pass, and the demo code is not run.
    workspace.write("out/starter/course/layers.py", std::string(solved_layers) + "open('data')\n");
    workspace.write("out/starter/course/algebra.py", replaced(solved_algebra, "x / ", "-x / "));
    EXPECT_THAT(check(), HasSubstr("Parts passed: 3 of 3"));
    EXPECT_THAT(summary_of(workspace.run(
                    {"grade", "--json", "--exercise", "layers", "--one-student", "out"})),
                ElementsAre("out AC 100"));

    workspace.write("out/starter/course/layers.py", replaced(solved_layers, "total(out)", "7.0"));
    workspace.write("out/starter/course/algebra.py",
                    "import numpy as np\ndef direction(x):\n    return x / np.linalg.norm(x)\n");
    EXPECT_THAT(check("scale direction"),
                AllOf(HasSubstr("in `sum`, number 1 is 7.0, not -9.0"),
                      ContainsRegex("direction: example 1 is wrong: .*norm"),
                      HasSubstr("Parts passed: 0 of 2")));
}

TEST(HomeworkHandout, ShowsOnlyTheStudentsOwnFailures) {
    const Workspace workspace;
    write_layers_homework(workspace, false);
    ASSERT_EQ(workspace.run({"export", "handout", "--exercise", "layers", "--out", "out"}).status,
              0);
    workspace.write("mine.py", R"(def helper():
    raise NotImplementedError
def scale(x, negate, mode):
    return helper()
def direction(x):
    return 1 // 0
)");
    const auto check = [&](const std::string& part) {
        return shell(workspace, "/usr/bin/python3 out/check.py mine.py " + part).output;
    };
    EXPECT_EQ(check("scale"),
              "scale: not finished, as helper raises NotImplementedError.\n"
              "Parts passed: 0 of 1. The hidden tests go further.\n");
    EXPECT_THAT(check("direction"),
                AllOf(HasSubstr("line 6, in direction"), HasSubstr("ZeroDivisionError"),
                      Not(HasSubstr("check.py")), Not(HasSubstr("homework_examples"))));
}

TEST(HomeworkHandout, ANotebookChecksItselfWithNoOtherFileOfTheChecker) {
    const Workspace workspace;
    write_layers_homework(workspace, false);
    ASSERT_EQ(workspace.run({"export", "handout", "--exercise", "layers", "--out", "out"}).status,
              0);
    const std::string solved = std::string(solved_layers) + solved_algebra;
    auto notebook = nlohmann::json::parse(workspace.read("out/layers.ipynb"));
    notebook["cells"][2]["source"] = solved;
    workspace.write("mine.ipynb", notebook.dump());
    workspace.write("cells.py", solved + notebook["cells"][4]["source"].get<std::string>());
    for (const char* line : {"PYTHONPATH=out/starter /usr/bin/python3 cells.py",
                             "/usr/bin/python3 out/check.py mine.ipynb"}) {
        const Captured run = shell(workspace, line);
        EXPECT_THAT(run.output, HasSubstr("Parts passed: 3 of 3")) << run.errors;
    }
    // The untouched notebook beside it does not stand in for the work.
    workspace.write("out/starter/solution.py", solved);
    EXPECT_THAT(summary_of(workspace.run({"grade", "--json", "--exercise", "layers",
                                          "--one-student", "out", "mine.ipynb"})),
                ElementsAre("out AC 100", "mine AC 100"));
}

TEST(HomeworkClass, UnwrittenPartsAreExplainedOnce) {
    const Workspace workspace;
    write_layers_homework(workspace, false);
    workspace.write("mine.py", R"(
def scale(x, negate, mode):
    raise NotImplementedError
def outer_forward(x, y):
    raise NotImplementedError
def direction(x):
    return x
)");
    EXPECT_THAT(workspace.run({"grade", "--exercise", "layers", "mine.py"}).output,
                AllOf(HasSubstr("== scale: Runtime error =="), Not(HasSubstr("== outer")),
                      Not(HasSubstr("negate = ")), HasSubstr("== direction: Wrong answer =="),
                      HasSubstr("raising NotImplementedError: scale and outer\n")));
}

TEST(HomeworkClass, VeryManyPartsShareOneColumn) {
    const Workspace workspace;
    std::string manifest = R"(title = "Many"
arguments = [{ name = "x", shape = [], range = [1, 9] }]
)";
    std::string solved;
    for (int part = 0; part < 21; ++part) {
        manifest += fmt::format("[[parts]]\nfunction = 'f{}'\n", part);
        solved += fmt::format("def f{}(x): return x + 1\n", part);
    }
    write_all(workspace, "many",
              {{"exercise.toml", manifest}, {"statement.md", "Add 1."}, {"reference.py", solved}});
    workspace.write("mine.py", replaced(solved, "f7(x): return x + 1", "f7(x): return x"));
    const Captured run = workspace.run({"grade", "--exercise", "many", "--examples", "mine.py"});
    EXPECT_THAT(run.output, ContainsRegex("mine +python +WA +20 of 21 ")) << run.errors;
}

TEST(HomeworkExports, KattisRefusesAndSaysWhy) {
    const Workspace workspace;
    write_layers_homework(workspace);
    const Captured run =
        workspace.run({"export", "kattis", "--exercise", "layers", "--out", "out"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr("which has parts"));
    EXPECT_FALSE(fs::exists(workspace.root() / "out"));
}

}  // namespace
}  // namespace lookback::testing
