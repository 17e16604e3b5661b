#include "tests/benchmarks/harness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>

namespace lookback::bench {
namespace {

std::map<std::string, void (*)()>& all_benchmarks() {
    static std::map<std::string, void (*)()> by_name;
    return by_name;
}

std::string show_seconds(double seconds) {
    return seconds >= 1      ? fmt::format("{:.2f} s", seconds)
           : seconds >= 1e-3 ? fmt::format("{:.1f} ms", seconds * 1e3)
                             : fmt::format("{:.1f} µs", seconds * 1e6);
}

std::string show_goal(std::string_view goal, bool met) {
    return fmt::format("  [goal {}: {}]", goal, met ? "met" : "MISSED");
}

void report_ratio(std::string_view work, std::string_view baseline, Timing timing,
                  std::string_view ratio) {
    report_figure(work, fmt::format("{:>9}  {} {}: {}", show_seconds(timing.seconds), baseline,
                                    show_seconds(timing.baseline_seconds), ratio));
}

}  // namespace

Benchmark::Benchmark(std::string name, void (*run)()) {
    all_benchmarks().emplace(std::move(name), run);
}

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double median_seconds(int runs, const std::function<void()>& work) {
    return race(runs, work, [] {}).seconds;
}

Timing race(int runs, const std::function<void()>& work, const std::function<void()>& baseline) {
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int run = 0; run < runs; ++run) {
        ours.push_back(seconds_of(work));
        theirs.push_back(seconds_of(baseline));
    }
    return {median(ours), median(theirs)};
}

void report_speedup(std::string_view work, std::string_view baseline, Timing timing,
                    std::optional<double> at_least) {
    const double ratio = timing.baseline_seconds / timing.seconds;
    const auto goal = at_least ? show_goal(fmt::format("{}", *at_least), ratio >= *at_least) : "";
    report_ratio(work, baseline, timing, fmt::format("{:.2f} times as fast{}", ratio, goal));
}

void report_cost(std::string_view work, std::string_view baseline, Timing timing,
                 std::optional<double> at_most) {
    const double ratio = timing.seconds / timing.baseline_seconds;
    const auto goal = at_most ? show_goal(fmt::format("{}", *at_most), ratio <= *at_most) : "";
    report_ratio(work, baseline, timing, fmt::format("{:.2f} times as long{}", ratio, goal));
}

void report_time(std::string_view work, double seconds, std::optional<double> at_most) {
    const auto goal = at_most ? show_goal(show_seconds(*at_most), seconds <= *at_most) : "";
    report_figure(work, fmt::format("{:>9}{}", show_seconds(seconds), goal));
}

void report_figure(std::string_view work, std::string_view figure) {
    fmt::print("  {:<52} {}\n", work, figure);
    std::fflush(stdout);
}

std::string must_run(const testing::Workspace& workspace, std::vector<std::string> arguments,
                     int status) {
    const std::string shown = fmt::format("lookback {}", fmt::join(arguments, " "));
    Captured run = workspace.run(std::move(arguments));
    if (run.status != status) {
        throw std::runtime_error(fmt::format("{} exited with {}:\n{}{}", shown, run.status,
                                             run.output.substr(0, 2000), run.errors));
    }
    return std::move(run.output);
}

}  // namespace lookback::bench

int main(int count, char** arguments) {
    const std::vector<std::string> wanted(arguments + 1, arguments + count);
    int status = 2;
    for (const auto& [name, run] : lookback::bench::all_benchmarks()) {
        const auto matches = [&name = name](const std::string& start) {
            return name.starts_with(start);
        };
        if (wanted.empty() || std::ranges::any_of(wanted, matches)) {
            std::printf("%s\n", name.c_str());
            try {
                run();
                status = status == 1 ? 1 : 0;
            } catch (const std::exception& error) {
                std::printf("  FAILED: %s\n", error.what());
                status = 1;
            }
        }
    }
    if (status == 2) {
        std::fprintf(stderr, "no benchmark has such a name\n");
    }
    return status;
}
