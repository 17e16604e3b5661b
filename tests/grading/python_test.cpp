// Python files and notebooks are called as their authors meant, warm or cold.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

// A notebook declares its verdict in its first cell, which is text.
std::string declarations_of(const fs::path& file) {
    std::string text = decode_text(read_file(file));
    if (file.extension() != ".ipynb") {
        return text;
    }
    const auto notebook = nlohmann::json::parse(text);
    text.clear();
    for (const std::string line : notebook["cells"][0]["source"]) {
        text += line;
    }
    return text;
}

// By file name, and without what is measured.
std::map<std::string, nlohmann::json> results_of(const std::vector<fs::path>& files, bool warm,
                                                 std::vector<std::string> options = {}) {
    std::map<std::string, nlohmann::json> results;
    if (files.empty()) {
        return results;
    }
    Workspace workspace;
    workspace.set("LOOKBACK_WARM_PYTHON", warm ? "1" : "0");
    options.insert(options.end(), {"--seed", "python"});
    options.insert(options.end(), files.begin(), files.end());
    for (auto row : grade(workspace, options)) {
        for (const char* key : {"cpu_seconds", "memory_bytes", "public_cpu_seconds",
                                "public_memory_bytes", "student"}) {
            row.erase(key);
        }
        const std::string name = fs::path(row["file"].get<std::string>()).filename();
        row.erase("file");
        results[name] = std::move(row);
    }
    EXPECT_EQ(results.size(), files.size());
    return results;
}

void expect_same_when_cold(const std::vector<fs::path>& files,
                           std::map<std::string, nlohmann::json> warm,
                           const std::vector<std::string>& options = {}) {
    for (auto [name, cold] : results_of(files, false, options)) {
        // Which line of a loop is running when its time ends is chance.
        for (const char* place : {"/message", "/counterexample/message"}) {
            const nlohmann::json::json_pointer pointer(place);
            for (nlohmann::json* row : {&cold, &warm[name]}) {
                if (row->contains(pointer)) {
                    auto& message = row->at(pointer).get_ref<std::string&>();
                    message.resize(std::min(message.find(" running line "), message.size()));
                }
            }
        }
        // A demo may print timings or random numbers.
        cold["printed"] = warm[name]["printed"];
        EXPECT_EQ(nlohmann::json::diff(warm[name], cold), nlohmann::json::array()) << name;
    }
}

struct PythonFolder {
    const char* path;
    bool is_declared_here = false;  // the others' verdicts are checked by other tests
};

using PythonFiles = ::testing::TestWithParam<PythonFolder>;

TEST_P(PythonFiles, GetTheirResultWarmAndCold) {
    std::vector<fs::path> files;
    std::copy_if(fs::directory_iterator(source_path(GetParam().path)), {},
                 std::back_inserter(files), [](const fs::path& file) {
                     return file.extension() == ".py" || file.extension() == ".ipynb";
                 });
    ASSERT_FALSE(files.empty());
    const auto warm = results_of(files, true);
    std::vector<fs::path> programs;
    std::vector<fs::path> others;
    for (const fs::path& file : files) {
        const nlohmann::json& row = warm.at(file.filename());
        (row["form"] == "program" ? programs : others).push_back(file);
        if (GetParam().is_declared_here) {
            EXPECT_EQ(unmet_expectations(declarations_of(file), row), "") << file.filename();
        }
    }
    expect_same_when_cold(others, warm);
    // Cold, a program imports its libraries again for each case, which takes minutes in all.
    expect_same_when_cold(programs, results_of(programs, true, {"--examples"}), {"--examples"});
}

INSTANTIATE_TEST_SUITE_P(In, PythonFiles,
                         ::testing::Values(PythonFolder{"tests/submissions/python", true},
                                           PythonFolder{"tests/submissions/notebooks", true},
                                           PythonFolder{"tests/submissions/libraries", true},
                                           PythonFolder{"tests/submissions/forms"},
                                           PythonFolder{"tests/submissions/programs"},
                                           PythonFolder{"tests/submissions/errors"},
                                           PythonFolder{"tests/submissions/class"},
                                           PythonFolder{"tests/mistakes/submissions"},
                                           PythonFolder{"solution/examples"}),
                         [](const auto& test) { return replaced(test.param.path, "/", "_"); });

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
