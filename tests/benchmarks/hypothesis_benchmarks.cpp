// `fuzz` beside Hypothesis, on the buggy functions in bugs/. Each gets one core and the same time.
#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

#include "tests/benchmarks/harness.hpp"

namespace lookback::bench {
namespace {

constexpr int seeds_per_bug = 3;
constexpr std::string_view search_seconds = "10";

// A bug that is not found has an infinite time and size.
struct Finding {
    double seconds = HUGE_VAL;  // of searching and shrinking
    double numbers = HUGE_VAL;  // in the counterexample
    double command_seconds = HUGE_VAL;
};

double numbers_in(const nlohmann::json& value) {
    return static_cast<double>(value.flatten().size());
}

nlohmann::json run_fuzz(const testing::Workspace& workspace, const fs::path& exercise,
                        const fs::path& file, int seed) {
    return nlohmann::json::parse(
        workspace
            .run({"fuzz", file, "--exercise", exercise, "--seed", std::to_string(seed), "--seconds",
                  std::string(search_seconds), "--jobs", "1", "--json"})
            .output);
}

nlohmann::json run_hypothesis(const testing::Workspace& workspace, const fs::path& exercise,
                              const fs::path& file, int seed, int most_size = INT_MAX) {
    const Captured run =
        capture({{"/usr/bin/python3",
                  testing::source_path("tests/benchmarks/bugs/with_hypothesis.py"), exercise, file,
                  std::to_string(seed), std::string(search_seconds), std::to_string(most_size)},
                 {"OPENBLAS_NUM_THREADS=1"},
                 workspace.root()});
    if (run.status != 0) {
        throw std::runtime_error("the baseline failed: " + run.errors);
    }
    return nlohmann::json::parse(run.output);
}

Finding by_fuzz(const testing::Workspace& workspace, const fs::path& file, int seed) {
    nlohmann::json report;
    const double command_seconds = seconds_of(
        [&] { report = run_fuzz(workspace, file.parent_path().parent_path(), file, seed); });
    nlohmann::json arguments = report.at("counterexample");
    if (arguments.is_null()) {
        return {};
    }
    for (const char* member : {"expected", "got", "verdict", "message", "printed", "_wrong"}) {
        arguments.erase(member);
    }
    return {report.at("seconds"), numbers_in(arguments), command_seconds};
}

Finding by_hypothesis(const testing::Workspace& workspace, const fs::path& file, int seed) {
    nlohmann::json report;
    const double command_seconds = seconds_of(
        [&] { report = run_hypothesis(workspace, file.parent_path().parent_path(), file, seed); });
    return report.at("numbers").is_null()
               ? Finding()
               : Finding{report.at("seconds"), report.at("numbers"), command_seconds};
}

Finding median_of(const std::vector<Finding>& findings) {
    Finding middle;
    for (const auto figure : {&Finding::seconds, &Finding::numbers, &Finding::command_seconds}) {
        std::vector<double> values(findings.size());
        std::ranges::transform(findings, values.begin(), figure);
        middle.*figure = median(values);
    }
    return middle;
}

std::string finding_text(const Finding& finding) {
    return std::isinf(finding.numbers)
               ? "not found"
               : fmt::format("{} numbers in {:.2f} s", finding.numbers, finding.seconds);
}

std::vector<fs::path> buggy_files() {
    std::vector<fs::path> files;
    for (const auto& entry :
         fs::recursive_directory_iterator(testing::source_path("tests/benchmarks/bugs"))) {
        if (entry.path().parent_path().filename() == "buggy" && entry.path().extension() == ".py") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

void fuzz_beside_hypothesis() {
    const testing::Workspace workspace;
    std::vector<Finding> ours;  // of the bugs that both find
    std::vector<Finding> theirs;
    int only_ours = 0;
    int only_theirs = 0;
    int larger = 0;
    for (const fs::path& file : buggy_files()) {
        const auto over_seeds = [&](auto search) {
            std::vector<Finding> findings;
            for (int seed = 1; seed <= seeds_per_bug; ++seed) {
                findings.push_back(search(workspace, file, seed));
            }
            return median_of(findings);
        };
        const Finding our = over_seeds(by_fuzz);
        const Finding their = over_seeds(by_hypothesis);
        report_figure(fmt::format("{}: {}", file.parent_path().parent_path().filename().string(),
                                  file.stem().string()),
                      fmt::format("{}; Hypothesis: {}", finding_text(our), finding_text(their)));
        if (std::isinf(our.numbers) || std::isinf(their.numbers)) {
            only_ours += our.numbers < their.numbers ? 1 : 0;
            only_theirs += their.numbers < our.numbers ? 1 : 0;
            continue;
        }
        larger += our.numbers > their.numbers ? 1 : 0;
        ours.push_back(our);
        theirs.push_back(their);
    }
    report_figure("bugs found by both, by fuzz alone, by Hypothesis alone",
                  fmt::format("{}, {}, {}", ours.size(), only_ours, only_theirs));
    report_figure("counterexamples larger than Hypothesis's", std::to_string(larger));
    const Finding our = median_of(ours);
    const Finding their = median_of(theirs);
    report_speedup("finding and shrinking a bug", "Hypothesis", {our.seconds, their.seconds}, 2);
    report_speedup("the whole command", "Hypothesis", {our.command_seconds, their.command_seconds});
}

// On a right function, where neither stops early. Small sizes are Hypothesis's quickest.
void rate_beside_hypothesis() {
    constexpr int small_size = 8;
    const testing::Workspace workspace;
    const auto seconds_a_case = [](const nlohmann::json& report) {
        return report.at("seconds").get<double>() / report.at("cases").get<double>();
    };
    for (const char* name : {"softmax", "standardise"}) {
        const fs::path exercise = testing::source_path("tests/benchmarks/bugs") / name;
        const fs::path file = exercise / "reference.py";
        report_speedup(fmt::format("one case of {}", name), "Hypothesis on small sizes",
                       {seconds_a_case(run_fuzz(workspace, exercise, file, 1)),
                        seconds_a_case(run_hypothesis(workspace, exercise, file, 1, small_size))},
                       40);
    }
}

const Benchmark hypothesis_bugs_benchmark("hypothesis/bugs", fuzz_beside_hypothesis);
const Benchmark hypothesis_rate_benchmark("hypothesis/rate", rate_beside_hypothesis);

}  // namespace
}  // namespace lookback::bench
