// What a homework costs: a class on `transformer`, its first use, and Run for one part.
#include <fmt/core.h>

#include <array>
#include <optional>
#include <regex>

#include "judge/grading/grader.hpp"
#include "judge/grading/signature_json.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/parallel.hpp"
#include "judge/support/text.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::bench {
namespace {

constexpr std::size_t homework_class_size = 100;

fs::path transformer_file(const fs::path& name) {
    return testing::source_path("solution/exercises/transformer") / name;
}

bool is_wrong_student(std::size_t index) {
    return index % 3 == 1;
}

// `right`, or for a third of the class `right` with one slip. The slips are in different parts, and
// their constants differ, so most have no name and need a counterexample and clues of their own.
std::string students_code(const std::string& right, std::size_t index) {
    constexpr std::array<std::pair<const char*, const char*>, 6> slips{{
        {"+ 1e-5", "+ {}e-4"},
        {"0.044715", "0.05{}"},
        {"/ len(logits)", "/ (len(logits) + {})"},
        {"sqrt(q.shape[-1])", "sqrt(q.shape[-1] + {})"},
        {"0.1 * grad", "0.1{} * grad"},
        {"return x + feed_forward", "return 1.{} * x + feed_forward"},
    }};
    const auto& [text, slip] = slips.at(index / 3 % slips.size());
    return (is_wrong_student(index) ? replaced(right, text, fmt::format(fmt::runtime(slip), index))
                                    : right) +
           "# " + random_token() + "\n";
}

void require_verdict(std::size_t student, bool is_accepted, bool is_wrong_answer) {
    if (!(is_wrong_student(student) ? is_wrong_answer : is_accepted)) {
        throw JudgeFault(fmt::format("student {} got an unexpected verdict", student));
    }
}

// All that a submission costs by itself: being loaded, and answering every part's suite.
void load_and_answer_parts(const Grader& grader, const Source& source) {
    const Exercise& exercise = grader.exercise();
    std::vector<Task> tasks;
    for (const Part& part : exercise.parts) {
        tasks.push_back(part.exercise->task());
    }
    const std::vector<Built> built = build_parts(source, tasks, {exercise.limits});
    for (std::size_t part = 0; part < built.size(); ++part) {
        const auto runner = built[part].runnable->resume(exercise.limits);
        runner->begin_hidden_cases();
        const std::vector<const Input*> inputs = inputs_of(grader.suite(part));
        for (std::size_t done = built[part].example_answers.size(); done < inputs.size();) {
            done += runner->run(std::span(inputs).subspan(done)).size();
        }
    }
}

void time_homework_class() {
    const std::string right = read_file(transformer_file("reference.py"));
    const Grader grader({.exercise = load_exercise("transformer", {}), .seed = "ready"});
    const auto on_class = [&](const auto& work) {
        return [&right, work] {
            for_each_in_parallel(homework_class_size, [&](std::size_t index) {
                work(index, {Language::python, {"transformer.py", students_code(right, index)}});
            });
        };
    };
    const auto compute = [&](std::size_t, const Source& source) {
        load_and_answer_parts(grader, source);
    };
    // The first class ever also makes the public cases, which are then kept in the cache.
    for (const Part& part : grader.exercise().parts) {
        part.exercise->prepare_explanations();
    }
    // A new Grader has no counterexamples in memory.
    const auto grade_afresh = [&] {
        const Grader own({.exercise = load_exercise("transformer", {}), .seed = "ready"});
        on_class([&](std::size_t index, const Source& source) {
            const Verdict verdict = own.grade(source).verdict;
            require_verdict(index, verdict == Verdict::AC, verdict == Verdict::WA);
        })();
    };
    report_cost(fmt::format("{} on transformer, a third wrong", homework_class_size),
                "their own loading and computing", race(3, grade_afresh, on_class(compute)), 1.25);
}

// A cell for each definition, as in a course's notebook.
std::string notebook_of_cells(const std::string& code) {
    Json cells = Json::array();
    for (std::size_t start = 0; start < code.size();) {
        const std::size_t end = std::min(code.find("\ndef ", start + 1), code.size());
        cells.push_back({{"cell_type", "code"}, {"source", code.substr(start, end - start)}});
        start = end;
    }
    return Json{{"nbformat", 4}, {"cells", cells}}.dump();
}

// Each part's cases as bare_homework.py takes them: a NumPy type and the entries for each argument.
std::string cases_for_bare_loop(const Grader& grader) {
    Json parts;
    for (std::size_t index = 0; const Part& part : grader.exercise().parts) {
        const Signature& signature = part.exercise->signature;
        for (const SolvedCase& test : grader.suite(index++)) {
            const Json given = arguments_of(signature, test.input);
            Json& arguments = parts[part.name].emplace_back();
            for (const Argument& argument : signature.arguments) {
                const char* type = argument.type == NumberType::real      ? "float64"
                                   : argument.type == NumberType::boolean ? "bool"
                                                                          : "int64";
                arguments.push_back(Json::array({type, given.at(argument.name)}));
            }
        }
    }
    return parts.dump();
}

// The first on PATH that has the package.
fs::path python_with(const std::string& package) {
    for (const fs::path& python : find_programs("python3")) {
        const Captured found =
            capture({{python, "-c", "import sys, " + package + "; print(sys.executable)"},
                     current_environment()});
        if (found.status == 0) {
            return trimmed(found.output);
        }
    }
    throw JudgeFault("no Python has " + package);
}

// `workspace` holds the exercise as `homework`.
void time_notebooks(const testing::Workspace& workspace, const std::string& arrays, double goal) {
    const fs::path exercise = workspace.root() / "homework";
    const std::string right = read_file(exercise / "reference.py");
    std::vector<std::string> notebooks;
    for (std::size_t index = 0; index < homework_class_size; ++index) {
        notebooks.push_back(workspace.write(fmt::format("class/{}.ipynb", index),
                                            notebook_of_cells(students_code(right, index))));
    }
    const fs::path python = python_with(arrays);
    const auto bare = [&](std::vector<std::string> arguments) {
        arguments.insert(
            arguments.begin(),
            {python, testing::source_path("tests/benchmarks/programs/bare_homework.py")});
        const Captured run =
            capture({std::move(arguments), {"OMP_NUM_THREADS=1"}, workspace.root()});
        if (run.status != 0) {
            throw JudgeFault("the bare loop failed: " + run.errors);
        }
    };
    const Grader grader({.exercise = load_exercise(exercise.string(), {}), .seed = "ready"});
    workspace.write("cases.json", cases_for_bare_loop(grader));
    bare({"pack", "cases.json", "cases.pickle"});

    const auto grade = [&](const std::string& path) {
        for (const auto& row : testing::grade(
                 workspace, {path, "--exercise", "homework", "--seed", "ready", "--regrade"})) {
            require_verdict(std::stoul(fs::path(row["file"].get<std::string>()).stem()),
                            row["verdict"] == "AC", row["verdict"] == "WA");
        }
    };
    const auto fresh_interpreters = [&] {
        for_each_in_parallel(notebooks.size(), [&](std::size_t index) {
            bare({arrays, "cases.pickle", "homework/calls.py", notebooks[index]});
        });
    };
    grade(notebooks.front());
    report_time("the first such class, which makes the public cases",
                seconds_of([&] { grade("class"); }));
    report_speedup(fmt::format("{} notebooks with {}, a third wrong", notebooks.size(), arrays),
                   "a fresh interpreter each",
                   race(
                       1, [&] { grade("class"); }, fresh_interpreters),
                   goal);
    // No judge can take less than this, so it bounds the speed-up.
    const auto compute = [&](std::size_t index) {
        load_and_answer_parts(grader,
                              {Language::python, {"transformer.py", students_code(right, index)}});
    };
    compute(0);
    report_time("their own loading and computing",
                seconds_of([&] { for_each_in_parallel(notebooks.size(), compute); }));
}

void time_numpy_notebooks() {
    const testing::Workspace workspace;
    must_run(workspace, {"new", "homework", "--from", "transformer"});
    time_notebooks(workspace, "numpy", 2);
}

// The same parts with tensors. The named mistakes are left out, since they are written for NumPy.
void time_torch_notebooks() {
    const testing::Workspace workspace;
    std::string manifest = read_file(transformer_file("exercise.toml"));
    manifest = std::regex_replace(manifest, std::regex(R"(\[parts\.mistakes(.+\n)+)"), "");
    manifest = replaced(manifest, R"("scipy", "torch")", R"("log_softmax", "layer_norm")");
    workspace.write("homework/exercise.toml", replaced(manifest, R"("numpy")", R"("torch")"));
    workspace.write("homework/calls.py", read_file(transformer_file("calls.py")));
    workspace.write(
        "homework/reference.py",
        read_file(testing::source_path("tests/benchmarks/programs/torch_transformer.py")));
    time_notebooks(workspace, "torch", 8);
}

void time_homework_start() {
    const testing::Workspace workspace;
    const auto grade = [&](const std::string& seed) {
        must_run(workspace, {"grade", transformer_file("reference.py"), "--exercise", "transformer",
                             "--seed", seed, "--regrade"});
    };
    grade("ready");
    report_time("transformer: a first use, with one submission",
                median_seconds(3, [&] { grade(random_token()); }), 5);
    report_time("transformer: a later start, with one submission",
                median_seconds(9, [&] { grade("ready"); }));
    report_time(
        "transformer: a later start, until the tests are ready",
        median_seconds(
            9,
            [] {
                Grader({.exercise = load_exercise("transformer", {}), .seed = "ready"}).suite();
            }),
        0.3);
    const auto serve = [&] {
        testing::RunningServer(workspace, {"--exercise", "transformer", "--seed", "ready"});
    };
    serve();
    report_time("transformer: a later start and stop of serve", median_seconds(9, serve), 0.3);
}

void time_run_for_one_part() {
    const testing::Workspace workspace;
    const testing::RunningServer server(workspace,
                                        {"--exercise", "transformer", "--exercise", "layer-norm"});
    const auto running = [&](const std::string& exercise, const nlohmann::json& request) {
        const fs::path folder = testing::source_path("solution/exercises") / exercise;
        return [&client = server.teacher(), exercise = exercise, request = request,
                code = read_file(folder / "reference.py")] {
            nlohmann::json body = request;
            body.update({{"exercise", exercise},
                         {"language", "python"},
                         {"source", code + "# " + random_token()}});
            const auto result =
                client.result_of(client.post("/api/submissions", body).json().at("id"));
            if (result["verdict"] != "AC") {
                throw JudgeFault("unexpected result: " + result.dump());
            }
        };
    };
    const auto one_part = running("transformer", {{"mode", "run"}, {"part", "layer_norm"}});
    const auto one_function = running("layer-norm", {{"mode", "run"}});
    one_part();
    one_function();
    report_cost("Run for one part of transformer", "Run on layer-norm",
                race(21, one_part, one_function), 1.5);
}

std::string centring(std::string_view first_line, std::string_view divisor) {
    return fmt::format(
        "import time\ndef centre(x):\n    {}\n    return [entry - sum(x) / ({}) for entry in x]\n"
        "# {}\n",
        first_line, divisor, random_token());
}

// No two are alike, so nothing of it is in the cache.
std::string write_slow_exercise(const testing::Workspace& workspace) {
    workspace.write("slow/reference.py", centring("time.sleep(0.02)", "len(x)"));
    return workspace.write("slow/exercise.toml", R"(function = "centre"
result = ["n"]
sizes = [{ name = "n", range = [1, 100] }]
arguments = [{ name = "x", shape = ["n"], range = [-1000, 1000] }]
)");
}

// `grade` takes a solution's code, and gives its result as JSON.
void time_first_wrong_answer(std::string_view where, const auto& grade) {
    const auto seconds_for = [&](std::string_view divisor, std::string_view verdict) {
        return seconds_of([&] {
            if (const nlohmann::json result = grade(centring("pass", divisor));
                result["verdict"] != verdict) {
                throw JudgeFault("unexpected result: " + result.dump());
            }
        });
    };
    seconds_for("len(x)", "AC");
    const double first = seconds_for("len(x) + 1", "WA");
    const double later = seconds_for("len(x) + 2", "WA");
    report_cost(fmt::format("a first wrong answer {}, with a reference of 20 ms", where),
                "a later one", {first, later});
    report_time("the first takes longer by", first - later, 2);
}

void time_slow_reference() {
    const testing::Workspace workspace;
    std::string exercise = write_slow_exercise(workspace);
    time_first_wrong_answer("in grade", [&](const std::string& code) {
        return testing::grade(workspace,
                              {workspace.write("centre.py", code), "--exercise", exercise})
            .at(0);
    });

    exercise = write_slow_exercise(workspace);
    std::optional<testing::RunningServer> server;
    const auto start = [&] {
        server.emplace(workspace, std::vector<std::string>{"--exercise", exercise});
    };
    report_time("the first start of serve with that reference", seconds_of(start));
    time_first_wrong_answer("on the page", [&](const std::string& code) {
        return server->teacher().grade("python", code);
    });
}

const Benchmark homework_class_benchmark("homework/class", time_homework_class);
const Benchmark homework_numpy_benchmark("homework/notebooks", time_numpy_notebooks);
const Benchmark homework_torch_benchmark("homework/torch", time_torch_notebooks);
const Benchmark homework_start_benchmark("homework/start", time_homework_start);
const Benchmark homework_run_benchmark("homework/run", time_run_for_one_part);
const Benchmark slow_reference_benchmark("slow-reference", time_slow_reference);

}  // namespace
}  // namespace lookback::bench
