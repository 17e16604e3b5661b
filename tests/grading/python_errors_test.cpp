// The error that is shown is the one that the student would see, of the student's own function.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/mean_exercise.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

// Each file's row by its name, from the examples alone.
std::map<std::string, nlohmann::json> tried(const Workspace& workspace,
                                            std::vector<std::string> arguments) {
    arguments.emplace_back("--examples");
    std::map<std::string, nlohmann::json> rows;
    for (const auto& row : grade(workspace, arguments)) {
        rows[file_name_of(row)] = row;
    }
    return rows;
}

void expect_folder_as_declared(const Workspace& workspace, const fs::path& relative,
                               const std::string& exercise) {
    const fs::path folder = copy_submissions(workspace, "tests/submissions" / relative);
    const auto rows = tried(workspace, {"--exercise", exercise, folder});
    EXPECT_EQ(rows.size(), std::distance(fs::directory_iterator(folder), {}));
    for (const auto& [name, row] : rows) {
        EXPECT_EQ(unmet_expectations(read_file(folder / name), row), "") << name;
    }
}

std::string write_log_sum_exp(const Workspace& workspace, std::string_view more_keys = "") {
    workspace.write("log-sum-exp/exercise.toml", fmt::format(R"(function = "log_sum_exp"
result = []
sizes = [{{ name = "n", range = [1, 20] }}]
arguments = [{{ name = "x", shape = ["n"], range = [-10, 10] }}]
examples = [{{ x = [1.0, 2.0, 4.0] }}, {{ x = [-3.0] }}]
{})",
                                                             more_keys));
    workspace.write("log-sum-exp/reference.py",
                    "import math\n\ndef log_sum_exp(x):\n"
                    "    return math.log(sum(math.exp(float(one)) for one in x))\n");
    return "log-sum-exp";
}

TEST(PythonErrors, AreThoseOfTheReadingThatWasMeant) {
    expect_folder_as_declared(Workspace(), "meant", "layer-norm");
}

TEST(PythonErrors, AreOfTheStudentsOwnFunction) {
    const Workspace workspace;
    expect_folder_as_declared(workspace, "own", write_log_sum_exp(workspace));
}

TEST(PythonErrors, OneSlipAtATimeGivesPythonsExceptionAndLine) {
    SKIP_WITHOUT("torch");
    const Workspace workspace;
    std::vector<std::string> command{python_with("torch").value(),
                                     source_path("tests/grading/make_slips.py"),
                                     source_path("solution/exercises/layer-norm/exercise.toml"),
                                     "the seed",
                                     "6",
                                     workspace.root() / "slips"};
    for (const auto& solution : fs::directory_iterator(source_path("tests/submissions/slips"))) {
        command.push_back(solution.path());
    }
    const Captured made = capture({command, {"OMP_NUM_THREADS=1"}});
    ASSERT_EQ(made.status, 0) << made.errors;
    const auto outcomes = nlohmann::json::parse(made.output);
    const auto rows = tried(workspace, {"--exercise", "layer-norm", "slips"});
    ASSERT_EQ(rows.size(), outcomes.size());
    std::size_t compared = 0;
    for (const auto& [name, row] : rows) {
        SCOPED_TRACE(workspace.read("slips/" + name));
        const std::string message = row["message"];
        if (const nlohmann::json& python = outcomes[name]; python.is_null()) {
            EXPECT_THAT(row["verdict"].get<std::string>(), ::testing::AnyOf("AC", "WA")) << message;
        } else {
            ++compared;
            EXPECT_THAT(message, HasSubstr(python["exception"].get<std::string>()));
            const std::string innermost = fmt::format("{}\", line ", name);
            EXPECT_THAT(message.substr(std::min(message.rfind(innermost), message.size())),
                        ::testing::StartsWith(innermost + python["line"].dump() + ","));
        }
    }
    EXPECT_GT(compared, rows.size() / 2);
}

TEST(PythonErrors, ANotebookIsRightJustIfItIsRightInIPython) {
    SKIP_WITHOUT("IPython");
    const Workspace workspace;
    const Captured ran =
        capture({{python_with("IPython").value(), source_path("tests/grading/run_in_ipython.py"),
                  workspace.root() / "all"}});
    ASSERT_EQ(ran.status, 0) << ran.errors;
    const auto is_right = nlohmann::json::parse(ran.output);
    EXPECT_EQ(std::count(is_right.begin(), is_right.end(), false), 2) << is_right;
    const auto rows =
        tried(workspace, {"--exercise", write_mean_exercise(workspace, "mean"), "all"});
    ASSERT_EQ(rows.size(), is_right.size());
    for (const auto& [name, row] : rows) {
        EXPECT_EQ(row["verdict"] == "AC", is_right[name].get<bool>()) << row;
    }
}

TEST(PythonErrors, APackageWhoseAbsenceCausesTheFailureIsAJudgeError) {
    Workspace workspace;
    const fs::path bare = workspace.root() / "bare";
    ASSERT_EQ(capture({{"/usr/bin/python3", "-m", "venv", "--without-pip", bare}}).status, 0);
    workspace.set("PATH", (bare / "bin").string());
    const fs::path libraries = source_path("tests/submissions/libraries");
    workspace.write("optional.py", R"(try:
    import torch
except ImportError:
    torch = None

def attentionWeights(query, keys):
    return torch.softmax(torch.tensor(keys) @ torch.tensor(query) / len(query) ** 0.5, 0)
)");
    workspace.write("methods.py", R"(import torch

def attentionWeights(query, keys):
    return (keys @ query / len(query) ** 0.5).softmax(0)
)");
    auto rows = tried(workspace, {libraries / "torch_module.py", "optional.py", "methods.py",
                                  libraries / "arrays_without_an_import.py",
                                  source_path("tests/submissions/errors/raises.py")});
    for (const auto& [name, package] : {std::pair("torch_module.py", "torch"),
                                        {"optional.py", "torch"},
                                        {"methods.py", "torch"},
                                        {"arrays_without_an_import.py", "numpy"}}) {
        EXPECT_EQ(rows[name]["verdict"], "JE") << rows[name];
        EXPECT_THAT(rows[name]["message"].get<std::string>(),
                    HasSubstr(fmt::format("{} is not installed", package)));
    }
    EXPECT_EQ(rows["raises.py"]["verdict"], "RE");
}

TEST(PythonErrors, PrintsSurviveACrashOrAHang) {
    const Workspace workspace;
    const std::map<std::string, std::string> endings{{"crash", "ctypes.string_at(0)"},
                                                     {"exit", "os._exit(3)"},
                                                     {"raise", "1 / 0"},
                                                     {"spin", "sum(itertools.repeat(1))"}};
    for (const auto& [name, ending] : endings) {
        const std::string body = fmt::format(
            "print('out', end=''); print('err', end='', file=sys.stderr); {}\n", ending);
        const std::string imports = "import ctypes, itertools, os, sys\n";
        workspace.write("class/function_" + name + ".py",
                        fmt::format("{}def attentionWeights(query, keys):\n    {}", imports, body));
        workspace.write("class/program_" + name + ".py",
                        fmt::format("{}input()\n{}", imports, body));
    }
    const auto rows = tried(workspace, {"class", "--time-limit", "0.2"});
    ASSERT_EQ(rows.size(), 2 * endings.size());
    for (const auto& [name, row] : rows) {
        const std::string printed = row["counterexample"]["printed"];
        EXPECT_THAT(printed, HasSubstr("out")) << name;
        // After a crash, the standard error stream is part of the message.
        EXPECT_THAT(printed + row["message"].get<std::string>(), ContainsRegex("(out|\n)err"))
            << name;
    }
}

TEST(PythonErrors, ALeftoverStubHidesNoErrorInAnotherLanguage) {
    const Workspace workspace;
    workspace.write("stub.js", R"(function attentionWeights(query, keys) { return []; }
function attention_weights(query, keys) { return keys.mapp((key) => key); }
)");
    EXPECT_THAT(tried(workspace, {"stub.js"})["stub.js"]["message"].get<std::string>(),
                HasSubstr("keys.mapp"));
}

TEST(PythonArrays, AnExerciseThatNamesAKindHandsOverThatAlone) {
    const std::string function =
        "def log_sum_exp(x):\n    print(type(x).__name__, "
        "getattr(x, 'dtype', ''), end='')\n    return 0.5\n";
    for (const auto& [keys, printed] : {
             std::pair("arrays = \"lists\"", "list "),
             {"arrays = \"numpy\"", "ndarray float64"},
             {"arrays = \"numpy\"\nprecision = \"single\"", "ndarray float32"},
         }) {
        const Workspace workspace;
        workspace.write("class/shows.py", function);
        workspace.write("class/numpy_only.py",
                        "import numpy\n\ndef log_sum_exp(x):\n"
                        "    return numpy.log(numpy.exp(x.ravel()).sum())\n");
        auto rows = tried(workspace, {"--exercise", write_log_sum_exp(workspace, keys), "class"});
        EXPECT_EQ(rows["shows.py"]["counterexample"]["printed"], printed);
        EXPECT_EQ(rows["numpy_only.py"]["verdict"], contains(keys, "lists") ? "RE" : "AC") << keys;
    }
}

TEST(PythonArrays, TensorsThatTheFunctionMakesMatchThoseThatItGets) {
    SKIP_WITHOUT("torch");
    const Workspace workspace;
    workspace.write("ones.py",
                    "import torch\n\ndef log_sum_exp(x):\n"
                    "    return (x.exp() @ torch.ones(len(x))).log()\n");
    const std::string exercise = write_log_sum_exp(workspace, "arrays = \"torch\"");
    const auto row = tried(workspace, {"--exercise", exercise, "ones.py"})["ones.py"];
    EXPECT_EQ(row["verdict"], "AC") << row;
}

TEST(PythonArrays, ListsThatBecomeFloat32AreNotMendedByAnotherReading) {
    SKIP_WITHOUT("torch");
    const Workspace workspace;
    workspace.write("single.py", R"(import torch

def log_sum_exp(x):
    print(torch.tensor(x).dtype)
    return torch.tensor(x).logsumexp(0) + 1
)");
    const auto row =
        tried(workspace, {"--exercise", write_log_sum_exp(workspace), "single.py"})["single.py"];
    EXPECT_THAT(row["counterexample"]["printed"].get<std::string>(), HasSubstr("float32"));
    EXPECT_THAT(row["notes"].dump(), Not(HasSubstr("passed as")));
}

}  // namespace
}  // namespace lookback::testing
