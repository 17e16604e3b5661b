#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/workspace.hpp"

// `./dev bench [NAME…]` runs the benchmarks whose names start with a NAME, or all of them.
namespace lookback::bench {

// Define one at namespace scope to add it.
struct Benchmark {
    Benchmark(std::string name, void (*run)());
};

double seconds_of(const std::function<void()>& work);
double median(std::vector<double> values);
double median_seconds(int runs, const std::function<void()>& work);

// A figure and its baseline, both in seconds for the same amount of work.
struct Timing {
    double seconds;
    double baseline_seconds;
};

// Medians of runs that take turns, so that a drift in the machine's speed hits both alike.
Timing race(int runs, const std::function<void()>& work, const std::function<void()>& baseline);

// Each prints one row, and whether it meets its goal if it has one.
void report_speedup(std::string_view work, std::string_view baseline, Timing timing,
                    std::optional<double> at_least = {});
void report_cost(std::string_view work, std::string_view baseline, Timing timing,
                 std::optional<double> at_most = {});
void report_time(std::string_view work, double seconds, std::optional<double> at_most = {});
void report_figure(std::string_view work, std::string_view figure);

// Runs `lookback ARGUMENTS…` and gives its output. Throws unless it exits with `status`, since
// timing a failure would mean nothing.
std::string must_run(const testing::Workspace& workspace, std::vector<std::string> arguments,
                     int status = 0);

}  // namespace lookback::bench
