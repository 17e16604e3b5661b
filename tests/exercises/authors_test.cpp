// tests/submissions/authors holds six exercises that were model-written from the docs alone. Their
// mistakes and sound solutions were written beforehand, and are kept out of the exercises' folders.
// `./dev bench authors` tries twenty seeds.
#include <gtest/gtest.h>

#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

TEST(Authors, TestsFromASignatureAcceptSoundSolutionsAndCatchUsualMistakes) {
    int mistakes = 0;
    std::vector<std::string> missed;
    for (const fs::path& folder :
         fs::directory_iterator(source_path("tests/submissions/authors"))) {
        for (const auto& row :
             grade(Workspace(), {"--exercise", folder / "exercise", "--seed", "authors",
                                 folder / "sound", folder / "mistakes"})) {
            const fs::path file = row["file"].get<std::string>();
            if (file.parent_path().filename() == "sound") {
                EXPECT_EQ(row["score"], 100) << file << row["message"];
                continue;
            }
            ++mistakes;
            ASSERT_TRUE(row["score"].is_number()) << file << row["message"];
            if (row["score"] == 100) {
                missed.push_back(file);
            }
        }
    }
    EXPECT_EQ(mistakes, 60);
    EXPECT_LE(missed.size(), 3) << ::testing::PrintToString(missed);
}

}  // namespace
}  // namespace lookback::testing
