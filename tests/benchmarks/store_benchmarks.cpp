#include <fmt/core.h>

#include <list>

#include "judge/store/schema.hpp"
#include "judge/store/suites.hpp"
#include "judge/store/worker_pool.hpp"
#include "judge/support/parallel.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/background.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/postgres.hpp"

namespace lookback::bench {
namespace {

Source numbered_python_solution(std::size_t number) {
    static const std::string correct =
        read_file(testing::source_path("solution/examples/correct.py"));
    return {Language::python, {"solution.py", fmt::format("{}# {}\n", correct, number)}};
}

// Each job is stored durably, claimed, loaded and finished durably, with a real source and result.
void time_queue_at(std::string_view name, const std::string& url, const Grader& grader) {
    constexpr std::size_t jobs = 3000;
    Database database(url);
    const SuiteRecord suite(grader);
    prepare_class_tables(database, [&](Transaction& transaction) {
        suite.serve(transaction);
        change_roster(transaction, [](auto) { return std::vector<Enrolment>(300, {{"Student"}}); });
    });
    People people(database, "key");
    const std::vector<Person> students = people.students();
    Submissions submissions(database, {{grader.exercise().name, {suite.id(), suite.tests()}}});
    const Work work{Mode::submit, numbered_python_solution(0)};
    const Result result = grader.grade(work.source);
    if (result.verdict != Verdict::AC) {
        throw JudgeFault("the sample solution failed: " + result.message);
    }

    const auto pass_jobs = [&] {
        const WorkerPool pool(database, {.threads = 4},
                              [&](const Job&, const Work&) { return std::optional(result); });
        for_each_in_parallel(jobs, [&](std::size_t job) {
            submissions.add({students[job % students.size()].id, grader.exercise().name, work},
                            jobs);
        });
        testing::eventually([&] { return database.read("SELECT 1 FROM jobs LIMIT 1").empty(); });
    };
    constexpr std::size_t gradings = 20;
    const auto grade_python = [&] {
        for (std::size_t number = 0; number < gradings; ++number) {
            grader.grade(numbered_python_solution(number));
        }
    };
    const Timing timing = race(3, pass_jobs, grade_python);
    report_speedup(fmt::format("a trivial job through {} ({:.0f}/s)", name, jobs / timing.seconds),
                   "grading Python", {timing.seconds / jobs, timing.baseline_seconds / gradings},
                   100);
}

void time_queue() {
    const testing::Workspace workspace;
    const Grader grader({.seed = "queue"});
    time_queue_at("SQLite", "sqlite:" + (workspace.root() / "class.db").string(), grader);
    time_queue_at("PostgreSQL", testing::Postgres(true).url(), grader);
}

void time_workers() {
    const testing::Workspace workspace;
    const testing::Postgres postgres(true);
    for (std::size_t number = 0; number < 100; ++number) {
        workspace.write(fmt::format("class/{}.py", number),
                        numbered_python_solution(number).main.contents);
    }
    std::list<testing::Background> workers;
    const auto add_worker = [&] {
        workers.emplace_back(
            workspace.command({"worker", "--database", postgres.url(), "--jobs", "1"}));
    };
    const auto against_local = [&](const char* path, int runs) {
        const std::string jobs = std::to_string(workers.size());
        return race(
            runs,
            [&] {
                must_run(workspace,
                         {"grade", path, "--strict", "--regrade", "--database", postgres.url()});
            },
            [&] {
                must_run(workspace, {"grade", path, "--strict", "--regrade", "--jobs", jobs});
            });
    };
    add_worker();
    report_cost("one Python file through a worker", "grade", against_local("class/0.py", 11));
    const Timing one = against_local("class", 3);
    report_cost("100 Python files through one worker", "grade --jobs 1", one);
    add_worker();
    const Timing two = against_local("class", 3);
    report_cost("100 Python files through two workers", "grade --jobs 2", two);
    report_speedup("two workers", "one", {two.seconds, one.seconds}, 1.8);
}

const Benchmark queue_benchmark("queue", time_queue);
const Benchmark workers_benchmark("workers", time_workers);

}  // namespace
}  // namespace lookback::bench
