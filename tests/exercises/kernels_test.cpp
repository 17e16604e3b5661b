#include "tests/exercises/own_exercise.hpp"

namespace lookback::testing {
namespace {

nlohmann::json fuzz_kernel(const std::string& name, std::vector<std::string> options) {
    options.insert(options.begin(), {"fuzz", source_path("tests/submissions/kernels") / name,
                                     "--json", "--seed", "1", "--cases", "5000"});
    return nlohmann::json::parse(Workspace().run(options).output);
}

TEST(Kernels, SinglePrecisionForgivesRoundingAndNothingElse) {
    EXPECT_EQ(fuzz_kernel("single_sound.cpp", {})["diagnosis"], "single-precision");
    EXPECT_EQ(fuzz_kernel("single_sound.cpp", {"--precision", "single"})["verdict"], "AC");
    const auto found = fuzz_kernel("single_tile_bug.cpp", {"--precision", "single"});
    EXPECT_THAT(found["counterexample"]["keys"].size(),
                AllOf(::testing::Gt(128), ::testing::Lt(133)));
    EXPECT_THAT(found["replay"].get<std::string>(), HasSubstr("--precision single"));
}

TEST(Kernels, ATighterToleranceIsStillFair) {
    EXPECT_EQ(fuzz_kernel("sibling_module/adapter.py", {"--tolerance", "1e-11"})["verdict"], "AC");
    // No tolerance is so tight that a float's own rounding is a finding.
    EXPECT_EQ(fuzz_kernel("single_sound.cpp",
                          {"--precision", "single", "--tolerance", "1e-9"})["verdict"],
              "AC");
    // A mistake within the usual tolerance is one.
    const std::string rounding = source_path("tests/submissions/kernels/eight_decimals.py");
    EXPECT_EQ(fuzz_kernel(rounding, {})["verdict"], "AC");
    EXPECT_EQ(fuzz_kernel(rounding, {"--tolerance", "1e-11"})["verdict"], "WA");
}

}  // namespace
}  // namespace lookback::testing
