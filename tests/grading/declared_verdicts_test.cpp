// Each sample and test submission gets the result that it declares. Those in Python get it whether
// Python starts warm or cold.
#include <gtest/gtest.h>

#include "judge/support/encoding.hpp"
#include "tests/support/cold_python.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

// A notebook declares its verdict in its first cell, which is text.
std::string declarations_of(const fs::path& file) {
    std::string text = decode_text(read_file(file));
    if (file.extension() != ".ipynb") {
        return text;
    }
    const auto notebook = nlohmann::json::parse(text);
    text.clear();
    for (const std::string line : notebook["cells"][0]["source"]) {
        text += line;
    }
    return text;
}

struct DeclaringFolder {
    const char* name;
    const char* path;
    bool has_python = false;
    const char* form = nullptr;  // if all of its files have the same
};

using DeclaredVerdicts = ::testing::TestWithParam<DeclaringFolder>;

TEST_P(DeclaredVerdicts, AreGiven) {
    const Workspace workspace;
    const fs::path folder = copy_submissions(workspace, GetParam().path);
    const std::string seed = "declared";
    const auto rows = grade(workspace, {"--seed", seed, folder});
    EXPECT_EQ(rows.size(), std::distance(fs::directory_iterator(folder), {}));
    for (const auto& row : rows) {
        const std::string name = file_name_of(row);
        EXPECT_EQ(unmet_expectations(declarations_of(folder / name), row), "") << name;
        if (GetParam().form != nullptr) {
            EXPECT_EQ(row["form"], GetParam().form) << name;
        }
    }
    if (GetParam().has_python) {
        EXPECT_EQ(differences_when_cold(folder, seed, rows), "");
    }
}

const std::vector<DeclaringFolder> declaring_folders{
    {"Samples", "solution/examples", true},
    {"FunctionsAsStudentsWriteThem", "tests/submissions/forms", true, "function"},
    {"Programs", "tests/submissions/programs", true, "program"},
    {"Errors", "tests/submissions/errors", true},
    {"Python", "tests/submissions/python", true},
    {"Notebooks", "tests/submissions/notebooks", true},
    {"Libraries", "tests/submissions/libraries", true},
    {"JavaScript", "tests/submissions/javascript"},
    {"TypeScript", "tests/submissions/typescript"},
    {"Java", "tests/submissions/java"},
    {"Rust", "tests/submissions/rust"},
};

INSTANTIATE_TEST_SUITE_P(In, DeclaredVerdicts, ::testing::ValuesIn(declaring_folders),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace lookback::testing
