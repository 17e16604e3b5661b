#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "tests/benchmarks/class_of_solutions.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::bench {
namespace {

// Right solutions, which a class takes in turn.
using Styles = std::vector<std::string>;

std::string test_submission(const char* name) {
    return read_file(testing::source_path("tests/submissions") / name);
}

std::string as_notebook(const std::string& code) {
    using nlohmann::json;
    const auto cell = [](const std::string& text) {
        return json{{"cell_type", "code"}, {"source", text}};
    };
    return json{{"nbformat", 4}, {"cells", {cell("%matplotlib inline"), cell(code)}}}.dump();
}

class PythonCourse {
public:
    // Every third is a notebook, and no two files are alike.
    fs::path write(const Styles& styles, std::size_t count) const {
        const fs::path folder = random_token();
        for (std::size_t index = 0; index < count; ++index) {
            const std::string code = styles[index % styles.size()] + "# " + random_token() + "\n";
            const bool notebook = index / styles.size() % 3 == 2;
            workspace.write(folder / fmt::format("{}.{}", index, notebook ? "ipynb" : "py"),
                            notebook ? as_notebook(code) : code);
        }
        return workspace.root() / folder;
    }

    // Each call is a new judge, which starts with no warm process.
    void grade(const fs::path& folder, bool warm = true) {
        workspace.set("LOOKBACK_WARM_PYTHON", warm ? "1" : "0");
        const auto output =
            nlohmann::json::parse(must_run(workspace, {"grade", folder, "--json", "--regrade"}));
        for (const auto& row : output["submissions"]) {
            if (row["verdict"] != "AC") {
                throw JudgeFault("unexpected result: " + row.dump());
            }
        }
    }

    testing::Workspace workspace;
};

// Each style is right in its first reading, so that the baseline starts one interpreter for each.
void time_against_fresh_interpreters(std::string_view title, const Styles& styles,
                                     std::size_t count, double goal) {
    PythonCourse course;
    // So that both sides find the libraries in the page cache.
    course.grade(course.write(styles, styles.size()));
    const fs::path folder = course.write(styles, count);
    report_speedup(fmt::format("{} {}", count, title), "a fresh interpreter each",
                   {median_seconds(3, [&] { course.grade(folder); }),
                    seconds_of([&] { course.grade(folder, false); })},
                   goal);
}

Styles numpy_styles() {
    return {test_submission("forms/numpy_array.py"),
            test_submission("libraries/annotated_arrays.py")};
}

Styles torch_styles() {
    return {test_submission("libraries/torch_doubles.py"),
            test_submission("libraries/torch_default_dtype.py"),
            test_submission("libraries/annotated_tensors.py")};
}

void time_numpy() {
    time_against_fresh_interpreters("NumPy functions and notebooks", numpy_styles(), 48, 2);
}

void time_scipy() {
    const std::string plots = "import matplotlib.pyplot as plt\n";
    const std::string softmax = plots + test_submission("libraries/uses_scipy.py");
    time_against_fresh_interpreters(
        "with SciPy and Matplotlib",
        {softmax, softmax + "plt.bar([0, 1], attentionWeights([1], [[3], [4]]))\nplt.show()\n",
         plots + "from scipy import special\n" + test_submission("libraries/annotated_arrays.py"),
         plots + "import scipy.linalg\n" + test_submission("forms/numpy_array.py")},
        48, 5);
}

void time_torch() {
    time_against_fresh_interpreters("with PyTorch", torch_styles(), 96, 10);
}

void time_later_readings() {
    PythonCourse course;
    const Styles plain{test_submission("python/math.py"), test_submission("forms/numpy_array.py"),
                       test_submission("libraries/torch_doubles.py")};
    Styles halves = plain;
    for (const char* name : {"python/another_name.py", "libraries/array_arguments.py",
                             "libraries/tensor_arguments.py"}) {
        halves.push_back(test_submission(name));
    }
    report_cost("48 mixed functions, half in a later reading", "all in the first",
                race(
                    3, [&] { course.grade(course.write(halves, 48)); },
                    [&] { course.grade(course.write(plain, 48)); }));
}

void time_python_programs() {
    PythonCourse course;
    must_run(course.workspace, {"generate", "--out", "tests"});
    const fs::path folder = write_class(course.workspace, {Language::python}, Form::program, 12);
    report_speedup("12 Python programs", "bare loop",
                   race(
                       3, [&] { course.grade(folder); },
                       [&] { run_bare_loop(folder, course.workspace.root() / "tests"); }),
                   3);
}

void time_run_on_the_page() {
    const testing::Workspace workspace;
    const testing::RunningServer server(workspace);
    const auto running = [&](const char* name) {
        return [&server, code = test_submission(name)] {
            const auto result =
                server.teacher().grade("python", code + "# " + random_token(), "run");
            if (result["verdict"] != "AC") {
                throw JudgeFault("unexpected result: " + result.dump());
            }
        };
    };
    const auto with_torch = running("libraries/torch_doubles.py");
    const auto plain = running("python/math.py");
    plain();
    report_time("the first Run with PyTorch", seconds_of(with_torch));
    report_cost("a later Run with PyTorch", "plain Python", race(21, with_torch, plain), 2);
}

const Benchmark numpy_benchmark("python/numpy", time_numpy);
const Benchmark scipy_benchmark("python/scipy", time_scipy);
const Benchmark torch_benchmark("python/torch", time_torch);
const Benchmark python_readings_benchmark("python/readings", time_later_readings);
const Benchmark python_programs_benchmark("python/programs", time_python_programs);
const Benchmark python_run_benchmark("python/run", time_run_on_the_page);

}  // namespace
}  // namespace lookback::bench
