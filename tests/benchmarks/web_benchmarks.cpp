#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "judge/support/errors.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/known_answers.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::bench {
namespace {

struct WebSample {
    const char* language;
    const char* file;
    const char* comment;
    const char* verdict;

    // No two are alike, so that no cache answers for them.
    std::string fresh_source() const {
        static std::atomic<int> number;
        return fmt::format("{}{} {} {}\n",
                           read_file(testing::source_path("solution/examples") / file), comment,
                           std::time(nullptr), ++number);
    }
};

constexpr auto web_samples = std::to_array<WebSample>({{"python", "correct.py", "#", "AC"},
                                                       {"javascript", "correct.js", "//", "AC"},
                                                       {"cpp", "correct.cpp", "//", "AC"},
                                                       {"java", "Correct.java", "//", "AC"},
                                                       {"typescript", "correct.ts", "//", "AC"},
                                                       {"rust", "correct.rs", "//", "AC"},
                                                       {"python", "no_scaling.py", "#", "WA"}});

void time_one_submission() {
    const testing::Workspace workspace;
    const testing::RunningServer server(workspace);
    for (const WebSample& sample : web_samples) {
        const auto post = [&] {
            const auto result = server.teacher().grade(sample.language, sample.fresh_source());
            if (result["verdict"] != sample.verdict) {
                throw JudgeFault("unexpected result: " + result.dump());
            }
        };
        const auto grade = [&] {
            must_run(workspace, {"grade", workspace.write(sample.file, sample.fresh_source())});
        };
        post();
        report_cost(fmt::format("POST to result, {}", sample.file), "grade", race(9, post, grade),
                    1.2);
    }
}

// The first Run starts a warm process with the libraries, and later ones are forked from it.
void time_runs() {
    const testing::Workspace workspace;
    const testing::RunningServer server(workspace);
    const auto run = [&](const std::string& source) {
        static int number = 0;
        const auto result =
            server.teacher().grade("python", fmt::format("{}# {}\n", source, ++number), "run");
        if (result["verdict"] != "AC") {
            throw JudgeFault("unexpected result: " + result.dump());
        }
    };
    const std::string plain = read_file(testing::source_path("solution/examples/correct.py"));
    const auto run_plain = [&] { run(plain); };
    report_time("the first Run, plain Python", seconds_of(run_plain));
    for (const auto& [library, source] : {std::pair{"NumPy", testing::numpy_attention},
                                          std::pair{"PyTorch", testing::torch_attention}}) {
        const auto run_library = [&run, code = source] { run(code); };
        report_time(fmt::format("the first Run, {}", library), seconds_of(run_library));
        report_cost(fmt::format("a later Run, {}", library), "plain Python",
                    race(21, run_library, run_plain), 2);
    }
}

// Each student submits Python, JavaScript or C++ and waits for the result, as the page does.
void time_rush() {
    using namespace std::chrono;
    constexpr std::size_t class_size = 300;
    const testing::Workspace workspace;
    const testing::RunningServer server(workspace,
                                        {"--roster", testing::write_roster(workspace, class_size)});
    const auto students = server.students();
    server.teacher().grade("cpp", web_samples[2].fresh_source());

    std::atomic<std::size_t> finished;
    std::atomic<std::size_t> accepted;
    std::vector<double> posts(class_size);
    const auto start = steady_clock::now();
    const auto hand_in = [&](std::size_t index) {
        const WebSample& sample = web_samples[index % 3];
        const std::string source = sample.fresh_source();
        std::this_thread::sleep_until(start + milliseconds(10'000) * index / class_size);
        try {
            testing::HttpReply reply;
            posts[index] =
                seconds_of([&] { reply = students[index].submit(sample.language, source); });
            accepted += students[index].result_of(reply.json().at("id"))["verdict"] == "AC" ? 1 : 0;
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
        ++finished;
    };
    std::vector<std::jthread> threads;
    threads.reserve(class_size);
    for (std::size_t index = 0; index < class_size; ++index) {
        threads.emplace_back(hand_in, index);
    }

    constexpr std::array targets{"/", "/codemirror/lib/codemirror.js", "/api/exercise",
                                 "/api/session", "/api/submissions"};
    std::vector<double> pages;
    std::vector<double> overviews;
    const auto time_get = [](const testing::ApiClient& client, const char* target) {
        return seconds_of([&] {
            if (client.get(target).status != 200) {
                throw JudgeFault(fmt::format("{} was refused", target));
            }
        });
    };
    for (std::size_t turn = 0; finished < class_size; ++turn) {
        pages.push_back(time_get(students[turn % class_size], targets[turn % targets.size()]));
        if (turn % 100 == 0) {
            overviews.push_back(time_get(server.teacher(), "/api/class"));
        }
        std::this_thread::sleep_for(milliseconds(10));
    }
    const duration<double> total = steady_clock::now() - start;
    threads.clear();

    if (accepted != class_size) {
        throw JudgeFault(fmt::format("only {} of {} were accepted", accepted.load(), class_size));
    }
    const auto percentile_99 = [](std::vector<double> times) {
        std::ranges::sort(times);
        return times[times.size() * 99 / 100];
    };
    report_time(fmt::format("{} students in 10 s: all accepted after", class_size), total.count());
    report_time("meanwhile, the page: median", median(pages));
    report_time(fmt::format("meanwhile, the page: 99th percentile of {}", pages.size()),
                percentile_99(pages), 0.05);
    report_time("meanwhile, POST to 202: 99th percentile", percentile_99(posts));
    report_time("meanwhile, the teacher's overview: median", median(overviews));
}

const Benchmark web_idle_benchmark("web-idle", time_one_submission);
const Benchmark web_run_benchmark("web-run", time_runs);
const Benchmark web_rush_benchmark("web-rush", time_rush);

}  // namespace
}  // namespace lookback::bench
