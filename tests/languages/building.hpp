#pragma once

#include <cstdlib>
#include <string>

#include "judge/languages/runner.hpp"

namespace lookback::testing {

// f(x: n × 2 × 1 × n floats, picks: n indices, scale: a float) gives the n × 2 matrix of
// x[i][j][0][picks[i]] * scale.
inline Task picking_task() {
    const Axis n{0};
    const Axis two{.constant = 2};
    const Signature signature{
        .function = "pick_scaled",
        .sizes = {{"n", 1, 4}},
        .arguments = {{.name = "x", .axes = {n, two, {.constant = 1}, n}, .low = -9, .high = 9},
                      {.name = "picks", .axes = {n}, .type = NumberType::index, .of = n},
                      {.name = "scale", .low = -9, .high = 9}},
        .result = {n, two}};
    return {.signature = signature,
            .examples = {{{{2}, {{1, 2, 3, 4, 5, 6, 7, 8}, {1, 0}, {0.5}}},
                          Expected{array_output({2, 2}, {1, 2, 2.5, 3.5})}},
                         {{{1}, {{1, 2}, {0}, {3}}}, Expected{array_output({1, 2}, {3, 6})}}}};
}

// These tests build in their own process, which must not use its user's cache.
inline const int uses_test_cache = ::setenv("XDG_CACHE_HOME", LOOKBACK_TEST_CACHE, 1);

inline bool is_right(const Built& built, const Task& task) {
    return built.example_answers.size() == task.examples.size() &&
           verdict_on(task.checker(), *task.examples.back().expected,
                      built.example_answers.back()) == Verdict::AC;
}

}  // namespace lookback::testing
