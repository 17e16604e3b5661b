#include <gtest/gtest.h>

#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

// Grades a folder of the checkout, holds each file to what it declares, and gives the rows.
nlohmann::json expect_as_declared(const fs::path& relative, std::vector<std::string> options = {}) {
    const fs::path folder = source_path(relative);
    options.insert(options.end(), {"--seed", "declared", folder});
    auto rows = grade(Workspace(), options);
    EXPECT_EQ(rows.size(), std::distance(fs::directory_iterator(folder), {}));
    for (const auto& row : rows) {
        const fs::path name = fs::path(row["file"].get<std::string>()).filename();
        EXPECT_EQ(unmet_expectations(read_file(folder / name), row), "") << name;
    }
    return rows;
}

TEST(DeclaredVerdicts, Samples) {
    expect_as_declared("solution/examples");
}

TEST(DeclaredVerdicts, FunctionsAsStudentsWriteThem) {
    for (const auto& row : expect_as_declared("tests/submissions/forms")) {
        EXPECT_EQ(row["form"], "function") << row["file"];
    }
}

TEST(DeclaredVerdicts, Programs) {
    for (const auto& row : expect_as_declared("tests/submissions/programs")) {
        EXPECT_EQ(row["form"], "program") << row["file"];
    }
}

TEST(DeclaredVerdicts, JavaScript) {
    expect_as_declared("tests/submissions/javascript");
}

TEST(DeclaredVerdicts, TypeScript) {
    expect_as_declared("tests/submissions/typescript");
}

TEST(DeclaredVerdicts, Java) {
    expect_as_declared("tests/submissions/java");
}

TEST(DeclaredVerdicts, Rust) {
    expect_as_declared("tests/submissions/rust");
}

TEST(DeclaredVerdicts, ErrorsNameTheirCause) {
    expect_as_declared("tests/submissions/errors");
}

}  // namespace
}  // namespace lookback::testing
