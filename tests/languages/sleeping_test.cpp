#include <gtest/gtest.h>

#include "tests/languages/building.hpp"

namespace lookback::testing {
namespace {

// Otherwise a submission could hold a worker for minutes, at no cost to its budget.
TEST(Budget, CountsTheSleepOfFunctionsAndOfPrograms) {
    const std::string sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);";
    Task task = picking_task();
    task.examples.resize(1);
    for (const std::string& code :
         {"function pickScaled() { " + sleep + " return [[1, 2], [2.5, 3.5]]; }",
          "require('fs').readFileSync(0); " + sleep + " console.log('1 2 2.5 3.5');"}) {
        const Built built =
            build({Language::javascript, {"solution.js", code}}, task, {{.cpu_seconds = 10}});
        ASSERT_TRUE(is_right(built, task)) << built.errors;
        const Answer& answer = built.example_answers.front();
        EXPECT_GT(answer.spent_seconds, answer.cpu_seconds + 0.3) << code;
    }
}

}  // namespace
}  // namespace lookback::testing
