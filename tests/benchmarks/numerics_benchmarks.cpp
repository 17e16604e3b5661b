#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <cstdio>

#include "generators/attention/building.hpp"
#include "generators/suite.hpp"
#include "judge/authoring/audit.hpp"
#include "judge/exercises/load.hpp"
#include "judge/support/parallel.hpp"
#include "solution/limits.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"
#include "tests/benchmarks/harness.hpp"

namespace lookback::bench {
namespace {

[[gnu::noinline]] Weights plain_double_loop(const Case& input) {
    Weights weights(input.key_count());
    for (std::size_t key = 0; key < weights.size(); ++key) {
        double dot = 0;
        for (std::size_t column = 0; column < input.dimension(); ++column) {
            dot += input.query[column] * input.keys[key * input.dimension() + column];
        }
        weights[key] = dot / std::sqrt(static_cast<double>(input.dimension()));
    }
    const double top = std::ranges::max(weights);
    double total = 0;
    for (double& weight : weights) {
        weight = std::exp(weight - top);
        total += weight;
    }
    for (double& weight : weights) {
        weight /= total;
    }
    return weights;
}

constexpr Shape largest_shape{limits::max_keys, limits::max_dimension};

Case case_of_all_digits(Shape shape) {
    Random random(1);
    const auto entry = [&] { return random.within(2); };
    return filled_case(shape, entry, entry);
}

Case case_of_two_decimals(Shape shape) {
    Random random(1);
    return plain_case(random, shape);
}

void time_reference() {
    for (const Shape shape : {largest_shape, Shape{300, 77}, Shape{1000, 3}}) {
        const Case input = case_of_all_digits(shape);
        Weights kept;
        const Timing timing = race(
            501, [&] { kept = attentionWeights(input); }, [&] { kept = plain_double_loop(input); });
        report_speedup(
            fmt::format("the reference on {} x {}", shape.keys, shape.dimension), "plain loop",
            timing, shape.dimension == limits::max_dimension ? std::optional(2.0) : std::nullopt);
    }
}

// Writes the case, reads it back checking each entry, solves it and writes the weights.
void round_trip_with_stdio(const Case& input) {
    std::FILE* const file = std::tmpfile();
    std::fprintf(file, "%zu %zu\n", input.key_count(), input.dimension());
    for (const auto* entries : {&input.query, &input.keys}) {
        for (const double entry : *entries) {
            std::fprintf(file, "%.17g ", entry);
        }
    }
    std::rewind(file);
    std::size_t keys = 0;
    std::size_t dimension = 0;
    bool legal = std::fscanf(file, "%zu %zu", &keys, &dimension) == 2;
    Case read{std::vector<double>(dimension), std::vector<double>(keys * dimension)};
    for (auto* entries : {&read.query, &read.keys}) {
        for (double& entry : *entries) {
            legal &= std::fscanf(file, "%lf", &entry) == 1 && std::abs(entry) <= limits::max_entry;
        }
    }
    std::fseek(file, 0, SEEK_END);
    for (const double weight : plain_double_loop(read)) {
        std::fprintf(file, "%.17g ", weight);
    }
    std::fclose(file);
    if (!legal) {
        throw std::runtime_error("scanf did not read the case back");
    }
}

void time_text() {
    const testing::Workspace workspace;
    for (const auto& [name, make] : {std::pair("two decimals", &case_of_two_decimals),
                                     std::pair("all digits", &case_of_all_digits)}) {
        const auto ours = [&, make = make] {
            const fs::path file = workspace.write("case.in", format_case(make(largest_shape)));
            workspace.write("case.ans",
                            format_weights(attentionWeights(parse_case(read_file(file)))));
        };
        const Timing timing =
            race(9, ours, [make = make] { round_trip_with_stdio(make(largest_shape)); });
        report_speedup(fmt::format("generate, validate and solve as text, {}", name),
                       "printf and scanf", timing, 4);
    }
    workspace.write("small.in", "1 1\n1\n1\n");
    const auto time_command = [&](const std::vector<std::string>& arguments) {
        report_time(fmt::format("lookback {}", fmt::join(arguments, " ")),
                    median_seconds(9, [&] { must_run(workspace, arguments); }));
    };
    time_command({"solve", "small.in"});
    time_command({"solve", "case.in"});
    time_command({"check", "case.in", "case.ans"});
    time_command({"generate", "--seed", "1", "--out", "suite"});
    report_time("making the suite in memory", median_seconds(21, [] { make_suite("1"); }));
}

void time_audit() {
    const testing::Workspace workspace;
    report_time("lookback audit", median_seconds(3, [&] { must_run(workspace, {"audit"}); }), 1);
    constexpr std::size_t seeds = 200;
    std::atomic<std::size_t> passed = 0;
    for_each_in_parallel(seeds, [&](std::size_t seed) {
        const Audit result =
            audit(*default_exercise(), make_tests(*default_exercise(), std::to_string(seed)));
        passed += result.passed() ? 1 : 0;
        if (!result.passed()) {
            report_figure(
                fmt::format("seed {}", seed),
                fmt::format("survived: {}; rejected: {}", fmt::join(result.survivors(), " "),
                            fmt::join(result.wrongly_rejected(), " ")));
        }
    });
    report_figure("seeds that pass the audit", fmt::format("{} of {}", passed.load(), seeds));
}

const Benchmark reference_benchmark("reference", time_reference);
const Benchmark text_benchmark("text", time_text);
const Benchmark audit_benchmark("audit", time_audit);

}  // namespace
}  // namespace lookback::bench
