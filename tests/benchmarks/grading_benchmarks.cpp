#include <fmt/core.h>
#include <sched.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "judge/languages/definition.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "tests/benchmarks/class_of_solutions.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/background.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::bench {
namespace {

const std::vector mixed{Language::python, Language::javascript, Language::cpp};

// A workspace with tests that nothing was tuned to. Its cache holds the judge's own headers and
// drivers, as after any earlier grading, but no submission.
class Course {
public:
    Course() {
        empty_caches();
        must_run(workspace, {"generate", "--out", "tests", "--seed", seed});
        for (const Form form : {Form::function, Form::program}) {
            grade(
                write_class(workspace, {Language::cpp, Language::java, Language::python}, form, 1),
                {"--examples"});
        }
    }

    // Headers are precompiled as they recur, so it takes a class to fill the cache with them.
    void grade_earlier_class() const { grade_new({Language::cpp}, Form::function, 60); }

    void empty_caches() {
        const fs::path home = workspace.root() / random_token();
        workspace.set("XDG_CACHE_HOME", (home / "cache").string());
        workspace.set("XDG_STATE_HOME", (home / "state").string());
    }

    double grade(const fs::path& path, std::vector<std::string> options = {},
                 Quality quality = Quality::right) const {
        options.insert(options.begin(), {"grade", path, "--json", "--seed", seed});
        std::string output;
        const double seconds = seconds_of([&] { output = must_run(workspace, options); });
        const auto rows = nlohmann::json::parse(output)["submissions"];
        for (const auto& row : rows) {
            const bool as_meant =
                quality == Quality::wrong ? row["diagnosis"].is_string()
                : quality == Quality::broken
                    ? row["verdict"] == "CE"
                    : row["verdict"] == "AC" && row["notes"].empty() == (quality == Quality::right);
            if (!as_meant) {
                throw JudgeFault("unexpected result: " + row.dump());
            }
        }
        return seconds;
    }

    double grade_new(const std::vector<Language>& languages, Form form, int each,
                     Quality quality = Quality::right,
                     std::vector<std::string> options = {}) const {
        return grade(write_class(workspace, languages, form, each, quality), std::move(options),
                     quality);
    }

    double bare(const std::vector<Language>& languages, int each) const {
        const fs::path folder = write_class(workspace, languages, Form::program, each);
        return seconds_of([&] { run_bare_loop(folder, workspace.root() / "tests"); });
    }

    testing::Workspace workspace;
    std::string seed = random_token();
};

double median_of(int runs, const std::function<double()>& measure) {
    std::vector<double> values(runs);
    std::ranges::generate(values, measure);
    return median(values);
}

// A class of 120. Headers are precompiled as they recur, so the first class pays for that.
void time_class() {
    constexpr int each = 40;
    constexpr int each_in_bare_loop = 10;
    Course course;
    // The bare loop shares no work between programs, so a part of them is timed.
    const double bare = course.bare(mixed, each_in_bare_loop) * each / each_in_bare_loop;
    const auto functions = [&] { return course.grade_new(mixed, Form::function, each); };
    course.empty_caches();
    report_speedup("120 correct functions in Python, JavaScript and C++, with empty caches",
                   "bare loop", {functions(), bare});
    const double plain = median_of(3, functions);
    report_speedup("a later class like it", "bare loop", {plain, bare}, 20);
    const auto halves = [&] {
        return course.grade_new(mixed, Form::function, each / 2) +
               course.grade_new(mixed, Form::function, each / 2, Quality::unusual);
    };
    report_cost("one in which half need a later reading", "plain", {median_of(3, halves), plain});
}

// The peak of a running process; 0 once it has ended.
double peak_mebibytes(pid_t process) {
    const std::string status = read_file(fmt::format("/proc/{}/status", process));
    const std::size_t at = status.find("VmHWM:");
    return at == std::string::npos ? 0 : std::stod(status.substr(at + 6)) / 1024;
}

struct ClassRun {
    double seconds = 0;
    double mebibytes = 0;
};

ClassRun grade_both(const Course& course, const fs::path& right, const fs::path& wrong,
                    int accepted) {
    ClassRun run;
    testing::Background judge(
        course.workspace.command({"grade", right, wrong, "--json", "--seed", course.seed}));
    run.seconds = seconds_of([&] {
        for (double peak = 0; (peak = peak_mebibytes(judge.pid())) > 0;) {
            run.mebibytes = peak;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    });
    const auto rows = testing::graded_rows({judge.wait(), judge.output(), judge.errors()});
    const auto passed =
        std::ranges::count_if(rows, [](const auto& row) { return row["verdict"] == "AC"; });
    const auto named =
        std::ranges::count_if(rows, [](const auto& row) { return row["diagnosis"].is_string(); });
    if (passed != accepted || passed + named != std::ssize(rows)) {
        throw JudgeFault("the class did not get the results that it was written for");
    }
    return run;
}

void time_large_class() {
    const Course course;
    const auto write = [&](int each, Quality quality) {
        return write_class(course.workspace, mixed, Form::function, each, quality);
    };
    const fs::path right = write(67, Quality::right);
    const fs::path wrong = write(33, Quality::wrong);
    const double first = grade_both(course, right, wrong, 201).seconds;
    // The bare loop shares no work between programs, so a tenth of them is timed.
    report_speedup("300 functions, a third of them wrong", "10 bare loops of 30",
                   {first, 10 * course.bare(mixed, 10)}, 8);
    report_time("the same again, unchanged", grade_both(course, right, wrong, 201).seconds,
                0.02 * first);
    report_time("the 201 right ones, with compiled programs cached",
                course.grade(right, {"--regrade"}));
    const ClassRun large =
        grade_both(course, write(670, Quality::right), write(330, Quality::wrong), 2010);
    report_cost("3,000 functions, a third of them wrong", "300", {large.seconds, first}, 11);
    report_figure("the judge's own peak memory for those",
                  fmt::format("{:.0f} MiB  [goal: under 300]", large.mebibytes));
}

void time_programs() {
    const Course course;
    course.grade_earlier_class();
    const auto time = [&](Language language, int each) {
        // The judge's own drivers for the language are made first.
        course.grade_new({language}, Form::program, 1, Quality::right, {"--examples"});
        std::vector<double> ours;
        std::vector<double> bare;
        for (int round = 0; round < 3; ++round) {
            ours.push_back(course.grade_new({language}, Form::program, each));
            bare.push_back(course.bare({language}, each));
        }
        return Timing{median(ours), median(bare)};
    };
    report_speedup("12 C++ programs", "bare loop", time(Language::cpp, 12), 2);
    for (const auto& [language, each] : {std::pair(Language::c, 12),
                                         {Language::rust, 6},
                                         {Language::javascript, 2},
                                         {Language::typescript, 2},
                                         {Language::java, 2}}) {
        report_cost(fmt::format("{} {} programs", each, definition_of(language).title), "bare loop",
                    time(language, each), 1.1);
    }
}

void time_mistakes() {
    const Course course;
    course.grade_earlier_class();
    Timing all{};
    for (const Language language :
         {Language::python, Language::javascript, Language::cpp, Language::java}) {
        const auto time = [&](Quality quality) {
            return median_of(
                3, [&] { return course.grade_new({language}, Form::function, 9, quality); });
        };
        const double right = time(Quality::right);
        const double wrong = time(Quality::wrong);
        all = {all.seconds + wrong, all.baseline_seconds + right};
        report_cost(fmt::format("9 wrong {} functions, diagnosed", to_string(language)), "correct",
                    {wrong, right});
        report_cost(fmt::format("9 {} functions that do not compile", to_string(language)),
                    "correct", {time(Quality::broken), right});
    }
    report_cost("wrong functions in all", "correct", all, 1.5);
}

void time_one_file() {
    Course course;
    for (const Language language : {Language::cpp, Language::java, Language::javascript,
                                    Language::typescript, Language::rust, Language::python}) {
        const auto later = [&] { return course.grade_new({language}, Form::function, 1); };
        const auto first = [&] {
            course.empty_caches();
            return later();
        };
        const auto goal = language == Language::python ? std::optional(1.5) : std::nullopt;
        const double first_seconds = median_of(3, first);
        if (language == Language::cpp) {
            course.grade_earlier_class();
        }
        report_cost(fmt::format("the very first {} function", to_string(language)), "a later one",
                    {first_seconds, median_of(9, later)}, goal);
    }
    course.workspace.set("PATH", "/usr/bin:/bin");
    const auto later = [&] { return course.grade_new({Language::python}, Form::function, 1); };
    const auto first = [&] {
        course.empty_caches();
        return later();
    };
    report_cost("the same, with the system's Python", "a later one",
                {median_of(9, first), median_of(9, later)}, 1.5);
}

void time_cores() {
    const Course course;
    course.grade_earlier_class();
    cpu_set_t all;
    checked(::sched_getaffinity(0, sizeof all, &all), "count the cores");
    const auto on_cores = [&](int count) {
        cpu_set_t some = all;
        for (int core = 0; CPU_COUNT(&some) > count; ++core) {
            CPU_CLR(core, &some);
        }
        checked(::sched_setaffinity(0, sizeof some, &some), "choose cores");
        const double seconds =
            median_of(3, [&] { return course.grade_new(mixed, Form::function, 12); });
        checked(::sched_setaffinity(0, sizeof all, &all), "choose cores");
        return seconds;
    };
    report_speedup("36 correct functions on 2 cores", "1 core", {on_cores(2), on_cores(1)}, 1.8);
}

const Benchmark class_benchmark("grade/class", time_class);
const Benchmark large_class_benchmark("grade/large-class", time_large_class);
const Benchmark programs_benchmark("grade/programs", time_programs);
const Benchmark mistakes_benchmark("grade/mistakes", time_mistakes);
const Benchmark one_file_benchmark("grade/one-file", time_one_file);
const Benchmark cores_benchmark("grade/cores", time_cores);

}  // namespace
}  // namespace lookback::bench
