// What grading does for Python alone.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/expectations.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

TEST(Python, ANotebookBesideItsOwnExportIsOneSolution) {
    const auto rows =
        grade(Workspace(), {"--one-student", source_path("tests/submissions/notebook_and_export")});
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0]["score"], 100) << rows;
}

TEST(Python, NoRandomFailureIsForgiven) {
    const Workspace workspace;
    const std::string program =
        read_file(source_path("tests/submissions/unsteady/wrong_at_random.py"));
    for (int copy = 0; copy < 8; ++copy) {
        workspace.write(fmt::format("class/{}.py", copy), fmt::format("{}# {}\n", program, copy));
    }
    const auto rows = grade(workspace, {"class", "--jobs", "8"});
    // A copy is right on every case 2% of the time, so six are in under 1e-8 of runs. With one
    // retry of a failed case, a copy would be 89% of the time.
    EXPECT_LT(std::ranges::count(rows, "AC", [](const auto& row) { return row["verdict"]; }), 6);
}

TEST(Python, AFunctionCannotResetItsClock) {
    const fs::path file = source_path("tests/submissions/prying/resets_its_clock.py");
    EXPECT_THAT(
        grade(Workspace(), {"--time-limit", "0.2", file}).at(0)["verdict"].get<std::string>(),
        ::testing::AnyOf("RE", "TLE"));
}

TEST(Python, AnEndlessLoopShowsItsPrintAndItsLine) {
    const Workspace workspace;
    workspace.write("class/function.py", R"(def attentionWeights(query, keys):
    print("starting", end="")
    while keys: query.reverse()
)");
    workspace.write("class/program.py", R"(words = input().split()
print("starting", end="")
while words: words.reverse()
)");
    const auto rows = grade(workspace, {"class", "--examples", "--time-limit", "0.2"});
    ASSERT_EQ(rows.size(), 2);
    for (const auto& row : rows) {
        EXPECT_EQ(row["verdict"], "TLE");
        EXPECT_THAT(row["message"].get<std::string>(),
                    ::testing::HasSubstr("It was running line 3: while"));
        EXPECT_EQ(row["counterexample"]["printed"], "starting") << row;
    }
}

TEST(Python, AProgramImportsTheModulesBesideIt) {
    const Workspace workspace;
    workspace.write("ann/ops.py", R"(import math
def solve(lines):
    _, query, *keys = ([float(word) for word in line.split()] for line in lines)
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    powers = [math.exp(score - max(scores)) for score in scores]
    return [power / sum(powers) for power in powers]
)");
    workspace.write("ann/main.py", "import ops, sys\nprint(*ops.solve(sys.stdin))\n");
    const auto row = grade(workspace, {"--one-student", "--examples", "ann"}).at(0);
    EXPECT_EQ(row["verdict"], "AC") << row;
}

// Nothing checks a reference, and on lists such code can give finite numbers of the right shape.
TEST(Python, AReferenceGetsTheTypeOfTheLibraryThatItImports) {
    for (const auto& [library, type] : {std::pair("numpy", "ndarray"), {"torch", "Tensor"}}) {
        if (is_left_out_without(library, "one reference")) {
            continue;
        }
        const Workspace workspace;
        workspace.write("twice/reference.py",
                        fmt::format("import {0}\n\ndef twice(x):\n"
                                    "    return x * 2 if isinstance(x, {0}.{1}) else x\n",
                                    library, type));
        workspace.write("twice/exercise.toml", R"(title = "Twice"
function = "twice"
result = ["n"]
sizes = [{ name = "n", range = [1, 4] }]
arguments = [{ name = "x", shape = ["n"], range = [-100, 100] }]
examples = [{ x = [1.0, 2.0] }]
)");
        workspace.write("right.py", "def twice(x):\n    return [2 * entry for entry in x]\n");
        EXPECT_EQ(grade(workspace, {"--exercise", "twice", "right.py"}).at(0)["score"], 100);
    }
}

}  // namespace
}  // namespace lookback::testing
