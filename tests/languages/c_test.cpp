#include <gmock/gmock.h>

#include "tests/languages/building.hpp"

namespace lookback::testing {
namespace {

// rows(x: n × 2 floats, picks: n indices, scale: a float) gives x[picks[i]] * scale.
Task c_task() {
    Task task = picking_task();
    auto& axes = task.signature.arguments.front().axes;
    axes.resize(2);
    task.examples = {
        {{{2}, {{1, 2, 3, 4}, {1, 0}, {0.5}}}, Expected{array_output({2, 2}, {1.5, 2, 0.5, 1})}}};
    return task;
}

TEST(CFunctions, AreCalledAsLeetCodeCallsThem) {
    const Built built = build({Language::c, {"solution.c", R"(
double** pickScaled(double** x, int xSize, int* xColSize, int* picks, int picksSize, double scale,
                    int* returnSize, int** returnColumnSizes) {
    double** rows = malloc(picksSize * sizeof *rows);
    for (int i = 0; i < picksSize; i++) {
        rows[i] = malloc(xColSize[i] * sizeof **rows);
        for (int j = 0; j < xColSize[i]; j++) rows[i][j] = x[picks[i]][j] * scale;
    }
    *returnSize = xSize;
    *returnColumnSizes = xColSize;
    return rows;
})"}},
                              c_task(), {});
    EXPECT_TRUE(is_right(built, c_task())) << built.errors;
    EXPECT_THAT(built.notes, ::testing::Contains(::testing::HasSubstr("calls pickScaled")));
}

TEST(CFunctions, OfAnotherFormAreToldToBePrograms) {
    const Built built = build({Language::c, {"solution.c", R"(
double** pick_scaled(double* x, int n, int* a, int* picks, int b, double scale, int* c, int** d) {
    return 0;
})"}},
                              c_task(), {});
    EXPECT_EQ(built.verdict, Verdict::CE);
    EXPECT_THAT(built.errors, ::testing::HasSubstr("has no main"));
}

}  // namespace
}  // namespace lookback::testing
