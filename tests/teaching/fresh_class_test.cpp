// tests/submissions/class is a model-written class of 100, in the styles of people who learn in
// Colab, on LeetCode and in contests. It was written without reading the judge's rules, and the
// wrong ones' scores were worked out without the judge, by calling each as its author meant.
// Two with right mathematics return the wrong shape, which the statement rules out: 018 a column,
// and 029 a bare number for a single key. When one fails here, mend the judge and leave the
// submission alone. The Python ones must also get the same result when Python starts cold.
#include <gtest/gtest.h>

#include <regex>

#include "tests/support/cold_python.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

TEST(FreshClass, EachGetsWhatItsMathematicsDeserves) {
    const fs::path original = "tests/submissions/class";
    EXPECT_EQ(std::distance(fs::directory_iterator(source_path(original)), {}), 100);
    const Workspace workspace;
    const fs::path folder = copy_submissions(workspace, original);
    const std::string seed = "class";
    const auto rows = grade(workspace, {"--seed", seed, folder});
    EXPECT_EQ(rows.size(), std::distance(fs::directory_iterator(folder), {}));
    // Found anywhere, since in a notebook the comment is inside a JSON string.
    const std::regex declaration(R"(expect: (\w+ \d+))");
    for (const auto& row : rows) {
        const std::string name = file_name_of(row);
        const std::string source = read_file(folder / name);
        std::smatch declared;
        ASSERT_TRUE(std::regex_search(source, declared, declaration)) << name;
        EXPECT_EQ(row["verdict"].get<std::string>() + " " + row["score"].dump(), declared.str(1))
            << name << ": " << row["message"];
    }
    EXPECT_EQ(differences_when_cold(folder, seed, rows), "");
}

}  // namespace
}  // namespace lookback::testing
