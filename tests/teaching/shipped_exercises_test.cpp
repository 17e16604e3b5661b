// tests/submissions/exercises has the shipped folders' mistakes again, in other languages than the
// folders' own. A file's stem is the diagnosis that it must get, or `correct`.
#include <gtest/gtest.h>

#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

// A counterexample this small can be worked by hand. The largest tests have over 10,000 numbers.
constexpr std::size_t most_numbers = 16;

void expect_named_and_shrunk(const std::string& exercise) {
    const fs::path folder = source_path("tests/submissions/exercises") / exercise;
    const auto rows = grade(Workspace(), {"--exercise", exercise, "--seed", "shipped", folder});
    EXPECT_EQ(rows.size(), std::distance(fs::directory_iterator(folder), {}));
    for (const auto& row : rows) {
        const fs::path file = row["file"].get<std::string>();
        SCOPED_TRACE(file.string() + ": " + row["message"].get<std::string>());
        if (file.stem() == "correct") {
            EXPECT_EQ(row["score"], 100);
            continue;
        }
        EXPECT_EQ(row["verdict"], "WA");
        EXPECT_EQ(row["diagnosis"], file.stem().string());
        nlohmann::json arguments = row["counterexample"];
        ASSERT_TRUE(arguments.is_object());
        for (const char* other : {"expected", "got", "verdict", "message", "printed"}) {
            arguments.erase(other);
        }
        EXPECT_LE(arguments.flatten().size(), most_numbers) << arguments;
    }
}

TEST(ShippedMistakes, LayerNorm) {
    expect_named_and_shrunk("layer-norm");
}

TEST(ShippedMistakes, CrossEntropy) {
    expect_named_and_shrunk("cross-entropy");
}

TEST(ShippedMistakes, CausalAttention) {
    expect_named_and_shrunk("causal-attention");
}

}  // namespace
}  // namespace lookback::testing
