#include "judge/languages/python/python_starter.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "judge/languages/definition.hpp"

namespace lookback::testing {
namespace {

Signature pooling_signature() {
    const Axis n{0};
    return {.function = "pool",
            .sizes = {{"n", 1, 4}},
            .arguments = {{.name = "x", .axes = {n}},
                          {.name = "mask", .axes = {n}, .type = NumberType::boolean},
                          {.name = "mode", .type = NumberType::choice, .choices = {"mean", "max"}},
                          {.name = "n", .type = NumberType::integer, .size = 0}}};
}

TEST(PythonStarter, AnnotatesEachArgumentWithWhatItIsHanded) {
    EXPECT_THAT(
        python::starter_stub(pooling_signature(), ArrayKind::lists),
        ::testing::HasSubstr("(x: list[float], mask: list[bool], mode: str, n: int) -> float:"));
    EXPECT_THAT(python::starter_stub(pooling_signature(), ArrayKind::torch),
                ::testing::HasSubstr("(x: torch.Tensor, mask: torch.Tensor, mode: str, n: int)"));
}

TEST(PythonStarter, ACallIsWrittenInPython) {
    const Input input{{2}, {{1, -std::numeric_limits<double>::infinity()}, {1, 0}, {1}, {2}}};
    EXPECT_EQ(definition_of(Language::python)
                  .format_call(pooling_signature(), input, Precision::double_precision),
              R"(pool([1.0, -float("inf")], [True, False], "max", 2))");
}

}  // namespace
}  // namespace lookback::testing
