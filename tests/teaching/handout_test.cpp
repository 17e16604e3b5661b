#include <map>

#include "tests/support/expectations.hpp"
#include "tests/teaching/exporting.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

// Runs a notebook's code cells in one namespace, as Jupyter does.
constexpr const char* run_cells = R"(
import json, sys
names = {"__name__": "__main__"}
for cell in json.load(open(sys.argv[1]))["cells"]:
    if cell["cell_type"] == "code":
        exec(cell["source"], names)
)";

class Handout : public ::testing::Test {
protected:
    void hand_out(const std::string& name) {
        exercise = name;
        const Captured run =
            workspace.run({"export", "handout", "--exercise", name, "--out", "out"});
        ASSERT_EQ(run.status, 0) << run.errors;
    }

    // Writes mine.ipynb: the notebook with `code` in place of the starter.
    void solve(const std::string& code) const {
        auto notebook = nlohmann::json::parse(workspace.read("out/" + exercise + ".ipynb"));
        for (auto& cell : notebook["cells"]) {
            if (cell["cell_type"] == "code") {
                cell["source"] = code;
                break;
            }
        }
        workspace.write("mine.ipynb", notebook.dump());
    }

    // With -S, Python cannot import an installed package.
    std::string check(const std::string& code, const std::string& flag = "-S") const {
        solve(code);
        const Captured run =
            capture(tool(workspace, {"/usr/bin/python3", flag, "-c", run_cells, "mine.ipynb"}));
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.output + run.errors;
    }

    nlohmann::json graded(const std::string& file) const {
        return grade(workspace, {"--exercise", exercise, file}).at(0);
    }

    Workspace workspace;
    std::string exercise;
};

TEST_F(Handout, NotebookChecksTheExamplesWithNothingInstalledAndIsGraded) {
    hand_out("attention");
    EXPECT_EQ(graded("out/attention.ipynb")["score"], 0);
    EXPECT_THAT(check(sample("correct.py")), HasSubstr("Examples passed: 3 of 3"));
    EXPECT_EQ(graded("mine.ipynb")["score"], 100);
    EXPECT_THAT(
        check(sample("overflow.py")),
        AllOf(HasSubstr("Example 2 is right"), HasSubstr("Example 3 is wrong: OverflowError"),
              HasSubstr("([30.0, 40.0], [[30.0, 40.0], [40.0, 30.0]])")));
    EXPECT_EQ(graded("mine.ipynb")["score"], 60);
    EXPECT_THAT(check("def attention_weights(query, keys): return [float('nan')] * len(keys)"),
                AllOf(HasSubstr("number 1 is nan"), HasSubstr("Examples passed: 0 of 3")));
    EXPECT_THAT(check("pass"), HasSubstr("No function is named attention_weights"));
}

TEST_F(Handout, MayBeHandedBackWholeWithTheWorkInAnyOfItsFiles) {
    hand_out("attention");
    solve(sample("correct.py"));
    workspace.write("mine.py", sample("correct.py"));
    ASSERT_EQ(shell(workspace, R"(
        mkdir class; for student in a b c; do cp -r out class/$student; done
        cp mine.ipynb class/a/attention.ipynb; cp mine.py class/b/starter/solution.py; cp mine.py class/c)")
                  .status,
              0);
    EXPECT_THAT(summary_of(workspace.run({"grade", "--json", "class"})),
                ::testing::ElementsAre("a AC 100", "b AC 100", "c AC 100"));
}

TEST_F(Handout, NotebookCallsASolutionAsTheJudgeWould) {
    write_scaling_exercise(workspace);
    hand_out("scaling");
    // Given lists, this repeats the rows and raises nothing.
    EXPECT_THAT(check("import numpy\ndef scaleRows(rows, factor): return rows * factor", "-I"),
                HasSubstr("Examples passed: 1 of 1"));
    EXPECT_EQ(graded("mine.ipynb")["score"], 100);
    EXPECT_THAT(check(R"(
max = abs = list = copy = None
class Solution:
    def scale_rows(self, rows, factor):
        for row in rows:
            row[:] = [entry * factor * 1.009 for entry in row]
        return rows
)"),
                HasSubstr("Examples passed: 1 of 1"));
    EXPECT_THAT(check("def scale_rows(rows, k): return [[x * k * 1.02 for x in r] for r in rows]"),
                HasSubstr("number 1 is 2.04, not 2.0"));
    EXPECT_THAT(check("def scale_rows(rows, k): return rows[:1]"),
                HasSubstr("the shape (1, 2), not (2, 2)"));
}

// The hand-out checks in Python and the judge in C++, so this holds their rules together.
TEST_F(Handout, AcceptsTheShapesThatTheJudgeAccepts) {
    const std::map<std::string, bool> results{{"rows", true},
                                              {"tuple(map(tuple, rows))", true},
                                              {"[rows]", false},
                                              {"[[[x] for x in row] for row in rows]", false},
                                              {"rows[0] + rows[1]", false},
                                              {"[rows[0], rows[1][:1]]", false},
                                              {"None", false}};
    write_scaling_exercise(workspace);
    for (const bool is_homework : {false, true}) {
        if (is_homework) {
            workspace.write("scaling/exercise.toml",
                            replaced(workspace.read("scaling/exercise.toml"),
                                     R"(languages = ["python", "cpp"])", R"(forbid = ["scipy"])"));
            fs::remove_all(workspace.root() / "out");
        }
        hand_out("scaling");
        for (const auto& [result, is_right] : results) {
            const std::string said = check(
                "def scale_rows(rows, factor):\n"
                "    rows = [[float(x * factor) for x in row] for row in rows]\n"
                "    return " +
                result);
            EXPECT_THAT(said, HasSubstr(is_right ? "passed: 1 of 1" : "passed: 0 of 1")) << result;
            EXPECT_EQ(graded("mine.ipynb")["verdict"] == "AC", is_right) << result;
        }
    }
}

TEST_F(Handout, HoldsNothingHidden) {
    write_scaling_exercise(workspace);
    hand_out("scaling");
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(workspace.root() / "out")) {
        if (entry.is_regular_file()) {
            names.push_back(fs::relative(entry, workspace.root() / "out"));
            EXPECT_THAT(read_file(entry),
                        AllOf(Not(HasSubstr("SECRET")), Not(HasSubstr("12.34375"))))
                << entry;
        }
    }
    EXPECT_THAT(names,
                UnorderedElementsAre("statement.html", "scaling.ipynb", "starter/solution.py",
                                     "starter/solution.cpp", "examples/1.in", "examples/1.ans"));
    EXPECT_EQ(workspace.read("out/examples/1.in"), "2\n1 2\n3 50\n2\n");
    EXPECT_EQ(workspace.read("out/examples/1.ans"), "2 4\n6 100\n");
}

TEST_F(Handout, PageCarriesItsFontsAndKeepsTheAuthorsTextAsText) {
    write_scaling_exercise(workspace);
    hand_out("scaling");
    const std::string page = workspace.read("out/statement.html");
    for (const char* text : {"<x-equation>y_i = k \\cdot x_i<", "url(data:font/woff2;base64,",
                             "&lt;script&gt;alert(1)", "&lt;b&gt;bold"}) {
        EXPECT_TRUE(contains(page, text)) << text;
    }
    for (const char* text : {".woff2)", "<script>alert", "<b>bold", "<link"}) {
        EXPECT_FALSE(contains(page, text)) << text;
    }
}

TEST_F(Handout, MayGoIntoTheEmptyFolderThatTheShellIsIn) {
    const Captured run = shell(workspace, "mkdir week && cd week && '" + program_path().string() +
                                              "' export handout --out . && LC_ALL=C ls -A");
    EXPECT_EQ(run.output, "attention.ipynb\nexamples\nstarter\nstatement.html\n") << run.errors;
}

TEST_F(Handout, IsAZipIfItsNameSaysSo) {
    hand_out("attention");
    ASSERT_EQ(workspace.run({"export", "handout", "--out", "week 1.ZIP"}).status, 0);
    EXPECT_EQ(shell(workspace, "python3 -m zipfile -e 'week 1.ZIP' unzipped; diff -r out unzipped")
                  .status,
              0);
    EXPECT_EQ(workspace.run({"export", "handout", "--out", "out"}).status, 2);
}

}  // namespace
}  // namespace lookback::testing
