// Each test is a small likeness of something that public solutions to real courses do.
#include <gmock/gmock.h>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

class RealCourse : public ::testing::Test {
protected:
    // A homework of one function, `f`, whose sizes and arguments are given.
    void set_homework(std::string_view signature, std::string_view reference) const {
        workspace.write("course/exercise.toml",
                        std::string("function = \"f\"\narrays = \"numpy\"\n").append(signature));
        workspace.write("course/reference.py", with_numpy(reference));
    }

    static std::string with_numpy(std::string_view code) {
        return std::string("import numpy as np\n").append(code).append("\n");
    }

    nlohmann::json graded_file(const fs::path& path) const {
        return grade(workspace, {path, "--exercise", "course", "--seed", "1"}).at(0);
    }

    nlohmann::json graded(std::string_view code) const {
        return graded_file(workspace.write("solution.py", with_numpy(code)));
    }

    static constexpr std::string_view one_vector = R"(sizes = [{ name = "n", range = [1, 10] }]
arguments = [{ name = "x", shape = ["n"], range = [-10, 10] }]
)";

    Workspace workspace;
};

TEST_F(RealCourse, APaddingOfZeroIsTried) {
    set_homework(R"(sizes = [{ name = "n", range = [1, 6] }, { name = "pad", range = [0, 2] }]
arguments = [{ name = "x", shape = ["n + 2 * pad"], range = [-10, 10] },
             { name = "pad", size = "pad" }])",
                 "def f(x, pad): return x[pad:len(x) - pad]");
    const auto row = graded("def f(x, pad): return x[pad:-pad]");
    EXPECT_EQ(row["verdict"], "WA");
    EXPECT_EQ(row["counterexample"]["pad"], 0);
}

TEST_F(RealCourse, AKeptAxisIsAWrongShapeOfThatResultAlone) {
    set_homework(one_vector, "def f(x): return {'out': 2 * x, 'dbeta': x}");
    const std::string message =
        graded("def f(x): return {'out': 2 * x, 'dbeta': x[None]}")["message"];
    EXPECT_THAT(message, HasSubstr("`dbeta` is an array of shape (1, "));
    EXPECT_THAT(message, HasSubstr("`out` is right"));
}

TEST_F(RealCourse, AnyGradientPassesAtATieAndOnlyThere) {
    set_homework(one_vector, "def f(x): return np.eye(len(x))[x.argmax()], (x > 0) * 1.0");
    EXPECT_EQ(graded("def f(x): return (x == x.max()) / (x == x.max()).sum(), x >= 0")["score"],
              100);
    EXPECT_EQ(graded("def f(x): return np.eye(len(x))[x.argmax()], x > 0.5")["verdict"], "WA");
}

// Beside tiny entries, a nudge of the zero must still be large enough to show in the sigmoid.
TEST_F(RealCourse, APredictionAtExactlyAHalfMayGoEitherWay) {
    set_homework(one_vector, "def f(x): return 1 / (1 + np.exp(-x)) > 0.5");
    const std::string other_way = "def f(x): return np.where(x >= 0, 1.0, 0.0)";
    EXPECT_EQ(graded(other_way)["score"], 100);
    // Unless the author writes such a case, which pins the reference's choice.
    workspace.write("course/cases/precision/zero-beside-small.in", "2\n0.001 0\n");
    EXPECT_EQ(graded(other_way)["score"], 90);
}

TEST_F(RealCourse, ANotebookThatTrainsAndLacksItsDataServesAsReferenceAndAsSubmission) {
    const auto notebook = [](const std::string& body) {
        nlohmann::json cells;
        for (const std::string& cell :
             std::vector<std::string>{"import numpy as np\nimport reads_the_data\nfrom helpers "
                                      "import *\n%matplotlib inline",
                                      "X = load_data()", "def f(x):\n    return " + body,
                                      "while True:\n    loss = f(np.ones(3))"}) {
            cells.push_back({{"cell_type", "code"}, {"source", cell}});
        }
        return nlohmann::json{{"nbformat", 4}, {"cells", cells}}.dump();
    };
    set_homework(one_vector, "");
    fs::remove(workspace.root() / "course/reference.py");
    workspace.write("course/given/helpers.py",
                    with_numpy("def load_data(): return np.load('data.npy')\n"
                               "def sigmoid(x): return 1 / (1 + np.exp(-x))"));
    workspace.write("course/reference.ipynb", notebook("sigmoid(x), x"));
    EXPECT_EQ(graded_file(workspace.write("right.ipynb", notebook("1 - sigmoid(-x), x")))["score"],
              100);
    EXPECT_EQ(graded_file(workspace.write("wrong.ipynb", notebook("sigmoid(-x), x")))["verdict"],
              "WA");
}

}  // namespace
}  // namespace lookback::testing
