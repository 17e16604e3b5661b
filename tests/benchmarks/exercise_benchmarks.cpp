// What an exercise's folder costs, and how much tests made from a signature catch.
#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "judge/exercises/load.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/grading/grader.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/parallel.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::bench {
namespace {

constexpr std::size_t folder_class_size = 48;

// All that a submission costs by itself: being loaded, and answering the suite.
void load_and_answer(const Grader& grader, const Source& source) {
    const Exercise& exercise = grader.exercise();
    const Built built = build(source, exercise.task(), {exercise.limits});
    const auto runner = built.runnable->start(exercise.limits);
    const std::vector<const Input*> inputs = inputs_of(grader.suite());
    for (std::size_t done = built.example_answers.size(); done < inputs.size();) {
        done += runner->run(std::span(inputs).subspan(done)).size();
    }
}

void time_folder(const std::string& name) {
    testing::Workspace workspace;
    const fs::path folder = testing::source_path("solution/exercises") / name;
    const std::string code = read_file(folder / "reference.py");
    const std::string file = workspace.write("solution.py", code);
    const auto grade = [&](const std::string& path, const std::string& seed) {
        must_run(workspace, {"grade", path, "--exercise", name, "--seed", seed, "--regrade"});
    };
    grade(file, "ready");
    report_cost(name + ": the first use of a seed", "grading one submission afterwards",
                race(
                    3, [&] { grade(file, random_token()); }, [&] { grade(file, "ready"); }),
                40);

    std::vector<Source> right;
    std::vector<Source> mixed;
    const std::vector<fs::path> wrong(fs::directory_iterator(folder / "wrong"), {});
    for (std::size_t index = 0; index < folder_class_size; ++index) {
        const std::string mark = fmt::format("# {}\n", index);
        right.push_back({Language::python, {"solution.py", code + mark}});
        mixed.push_back(
            {Language::python,
             {"solution.py",
              (index % 3 == 0 ? read_file(wrong[index / 3 % wrong.size()]) : code) + mark}});
    }
    const Grader grader({.exercise = load_exercise(name, {}), .seed = "ready"});
    for (const auto& [kind, sources] :
         {std::pair("all right", &right), {"a third wrong", &mixed}}) {
        const auto on_class = [sources = sources](const auto& work) {
            return [=] {
                for_each_in_parallel(sources->size(),
                                     [&](std::size_t index) { work((*sources)[index]); });
            };
        };
        report_cost(fmt::format("{}: a class of {}, {}", name, folder_class_size, kind),
                    "their own loading and computing",
                    race(3, on_class([&](const Source& source) { grader.grade(source); }),
                         on_class([&](const Source& source) { load_and_answer(grader, source); })),
                    1.2);
    }
    report_time(name + ": audit", seconds_of([&] {
                    must_run(workspace, {"audit", "--exercise", name, "--seed", random_token()});
                }));
    const auto fuzzed = nlohmann::json::parse(
        must_run(workspace, {"fuzz", file, "--exercise", name, "--seconds", "2", "--json"}));
    report_figure(name + ": fuzz",
                  fmt::format("{:.0f} cases a second", fuzzed.at("cases").get<double>() /
                                                           fuzzed.at("seconds").get<double>()));
}

void time_folders() {
    for (const std::string& name : shipped_exercise_names()) {
        if (name != default_exercise()->name && load_exercise(name, {})->parts.empty()) {
            time_folder(name);
        }
    }
}

// Attention from its signature alone, against the sample mistakes.
void count_plain_folders_catches() {
    const testing::Workspace workspace;
    workspace.write("plain/exercise.toml", R"(function = "attentionWeights"
result = ["n"]
sizes = [{ name = "n", range = [1, 1000] }, { name = "d", range = [1, 256] }]
arguments = [{ name = "query", shape = ["d"], range = [-1000, 1000] },
             { name = "keys", shape = ["n", "d"], range = [-1000, 1000] }]
)");
    const fs::path samples = testing::source_path("tests/mistakes/submissions");
    workspace.write("plain/reference.py", read_file(samples / "correct.py"));
    for (const fs::path& file : fs::directory_iterator(samples)) {
        // Each gets an id of its own, so that every file counts.
        const std::string name = file.stem().string() + '-' + file.extension().string().substr(1) +
                                 file.extension().string();
        workspace.write(fs::path(file.stem() == "correct" ? "plain/right" : "plain/wrong") / name,
                        read_file(file));
    }
    for (int round = 1; round <= 5; ++round) {
        const auto audit = nlohmann::json::parse(
            workspace.run({"audit", "--exercise", "plain", "--seed", random_token(), "--json"})
                .output);
        report_figure(
            fmt::format("attention as a plain folder, seed {}", round),
            fmt::format("{} of {} mistakes caught, {} right solutions rejected; missed: {}",
                        audit.at("mistakes").size() - audit.at("survivors").size(),
                        audit.at("mistakes").size(), audit.at("rejected").size(),
                        audit.at("survivors").dump()));
    }
}

// Exercises with no wrong/ folder, against solutions that their tests have never seen.
void count_authors_catches() {
    constexpr int seeds = 20;
    const testing::Workspace workspace;
    for (const fs::path& folder :
         fs::directory_iterator(testing::source_path("tests/submissions/authors"))) {
        std::map<std::string, int> graded;  // "sound" and "mistakes"
        std::map<std::string, int> as_meant;
        std::map<std::string, int> exceptions;
        for (int seed = 0; seed < seeds; ++seed) {
            for (const auto& row : testing::grade(
                     workspace, {"--exercise", folder / "exercise", "--seed", random_token(),
                                 folder / "sound", folder / "mistakes"})) {
                const fs::path file = row["file"].get<std::string>();
                const std::string kind = file.parent_path().filename();
                ++graded[kind];
                const bool is_accepted = row["score"].get<int>() == 100;
                ++(is_accepted == (kind == "sound") ? as_meant[kind] : exceptions[file.stem()]);
            }
        }
        report_figure(fmt::format("{} on {} seeds", folder.filename().string(), seeds),
                      fmt::format("{} of {} sound accepted, {} of {} mistakes caught; the rest: {}",
                                  as_meant["sound"], graded["sound"], as_meant["mistakes"],
                                  graded["mistakes"], nlohmann::json(exceptions).dump()));
    }
}

void count_passing_audits() {
    constexpr int seeds = 50;
    const testing::Workspace workspace;
    for (const std::string& name : shipped_exercise_names()) {
        int passed = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            passed += static_cast<int>(
                workspace.run({"audit", "--exercise", name, "--seed", random_token()}).status == 0);
        }
        report_figure(name + ": audit", fmt::format("passes on {} of {} seeds", passed, seeds));
    }
}

const Benchmark authors_benchmark("authors", count_authors_catches);
const Benchmark audits_benchmark("shipped-audits", count_passing_audits);
const Benchmark folders_benchmark("folders", time_folders);
const Benchmark plain_folder_benchmark("plain-folder", count_plain_folders_catches);

}  // namespace
}  // namespace lookback::bench
