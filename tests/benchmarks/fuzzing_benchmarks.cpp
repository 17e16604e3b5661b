#include <fmt/format.h>
#include <rapidcheck/Random.h>

#include <nlohmann/json.hpp>

#include "checker/attention/catalogue.hpp"
#include "generators/rapidcheck/arbitrary.hpp"
#include "judge/grading/grader.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/parallel.hpp"
#include "judge/support/text.hpp"
#include "solution/text_format.hpp"
#include "tests/benchmarks/harness.hpp"

namespace lookback::bench {
namespace {

const fs::path& mistakes_folder() {
    static const fs::path folder = testing::source_path("tests/mistakes/submissions");
    return folder;
}

// What turns the function into a program that answers one case.
std::string one_case_main(Language language) {
    switch (language) {
        case Language::python:
            return R"(
import sys
_, query, *keys = [list(map(float, line.split())) for line in sys.stdin]
print(*attention_weights(query, keys)))";
        case Language::javascript:
            return R"(
const text = require("fs").readFileSync(0, "utf8");
const [, query, ...keys] = text.trim().split("\n").map((line) => line.split(" ").map(Number));
console.log(attentionWeights(query, keys).join(" "));)";
        default:
            return R"(
int main() {
    int n, d;
    scanf("%d %d", &n, &d);
    vector<double> query(d);
    vector<vector<double>> keys(n, query);
    for (double& entry : query) scanf("%lf", &entry);
    for (auto& key : keys) for (double& entry : key) scanf("%lf", &entry);
    for (double weight : attentionWeights(query, keys)) printf("%.17g ", weight);
})";
    }
}

std::string run_unsandboxed(std::vector<std::string> arguments, std::string_view input = {}) {
    const Captured run = capture({std::move(arguments), {"PATH=/usr/bin:/bin"}}, input);
    if (run.status != 0) {
        throw std::runtime_error("the baseline failed: " + run.errors);
    }
    return run.output;
}

// Seconds per case of a loop on all cores that only starts the solution on cases already written.
double process_per_case(const testing::Workspace& workspace, const Source& source) {
    const std::string file = workspace.write("program-" + source.main.name,
                                             source.main.contents + one_case_main(source.language));
    std::vector<std::string> command{find_toolchain(source).program, file};
    if (source.language == Language::cpp) {
        run_unsandboxed({command[0], "-O2", file, "-o", file + ".out"});
        command = {file + ".out"};
    }
    std::vector<std::string> texts(source.language == Language::javascript ? 60 : 400);
    std::ranges::generate(texts, [seed = std::uint64_t{0}]() mutable {
        return format_case(any_case()(rc::Random(++seed)).value());
    });
    const double seconds = seconds_of([&] {
        for_each_in_parallel(texts.size(),
                             [&](std::size_t index) { run_unsandboxed(command, texts[index]); });
    });
    return seconds / static_cast<double>(texts.size());
}

Source source_at(const fs::path& file) {
    return {language_of(file.string(), "").value_or(Language::python),
            {file.filename(), read_file(file)},
            {}};
}

void time_fuzz_rate() {
    const testing::Workspace workspace;
    for (const auto& [name, goal] :
         {std::pair("correct.py", 200), {"correct.js", 200}, {"correct.cpp", 100}}) {
        const fs::path file = mistakes_folder() / name;
        double cases = 0;
        const double seconds = median_seconds(3, [&] {
            cases =
                nlohmann::json::parse(must_run(workspace, {"fuzz", file, "--json"})).at("cases");
        });
        report_speedup(fmt::format("one case of lookback fuzz {}", name), "a process per case",
                       {seconds / cases, process_per_case(workspace, source_at(file))}, goal);
    }
}

// Every entry of the catalogue, as an executable in the sandbox.
void time_fuzz_catalogue() {
    const testing::Workspace workspace;
    const std::string program = read_file(testing::program_path().parent_path() / "catalogued");
    const auto file_for = [&](std::size_t entry) {
        return workspace
            .write("submission", replaced(program, "@ENTRY@", fmt::format("{:07}", entry)))
            .string();
    };
    std::vector<double> times;
    std::size_t named = 0;
    std::size_t misnamed = 0;
    for (const Mistake& mistake : mistakes()) {
        const std::string file = file_for(times.size());
        times.push_back(seconds_of([&] {
            const auto diagnosis =
                nlohmann::json::parse(must_run(workspace, {"fuzz", file, "--json"}, 1))
                    .at("diagnosis");
            named += diagnosis == mistake.id ? 1 : 0;
            misnamed += diagnosis == mistake.id || diagnosis.is_null() ? 0 : 1;
        }));
    }
    report_time(fmt::format("finding each of {} mistakes: median", times.size()), median(times));
    report_time("the slowest", std::ranges::max(times), 10);
    report_figure("diagnoses", fmt::format("{} right, {} wrong", named, misnamed));
    for (std::size_t variant = 0; variant < correct_variants().size(); ++variant) {
        must_run(workspace, {"fuzz", file_for(times.size() + variant), "--cases", "500"});
    }
    report_figure("correct variants with no finding in 500 cases",
                  std::to_string(correct_variants().size()));
}

void time_diagnosis() {
    const Grader grader({.seed = "benchmark"});
    const auto seconds_to_grade = [&](const fs::path& file) {
        Source source = source_at(file);
        // A new source each time, or the compiler's cache would answer.
        source.main.contents +=
            (source.language == Language::python ? "# " : "// ") + random_token();
        return seconds_of([&] {
            if (grader.grade(source).verdict == Verdict::JE) {
                throw std::runtime_error("the judge failed on " + file.string());
            }
        });
    };
    for (const std::string extension : {".py", ".js", ".cpp"}) {
        const fs::path correct = mistakes_folder() / ("correct" + extension);
        seconds_to_grade(correct);
        Timing total{};
        double count = 0;
        for (const fs::path& file : fs::directory_iterator(mistakes_folder())) {
            const std::string name = file.filename();
            if (name.ends_with(extension) && file != correct && !contains(name, "program") &&
                !contains(name, "numpy")) {
                total.seconds += seconds_to_grade(file);
                total.baseline_seconds += seconds_to_grade(correct);
                ++count;
            }
        }
        report_cost(fmt::format("grading a wrong {} function, mean of {}", extension, count),
                    "a correct one", {total.seconds / count, total.baseline_seconds / count}, 1.5);
    }
}

const Benchmark fuzz_rate_benchmark("fuzz-rate", time_fuzz_rate);
const Benchmark fuzz_catalogue_benchmark("fuzz-catalogue", time_fuzz_catalogue);
const Benchmark diagnosis_benchmark("diagnosis", time_diagnosis);

}  // namespace
}  // namespace lookback::bench
