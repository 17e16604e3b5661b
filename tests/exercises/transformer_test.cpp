// The shipped homework, as its students meet it.
#include <gmock/gmock.h>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

class Transformer : public ::testing::Test {
protected:
    static std::string file(const fs::path& name) { return read_file(folder() / name); }
    static fs::path folder() { return source_path("solution/exercises/transformer"); }

    nlohmann::json graded(const fs::path& path) const {
        return grade(workspace, {path, "--exercise", "transformer", "--seed", "shipped"});
    }

    Workspace workspace;
};

TEST_F(Transformer, PassesItsAudit) {
    const Captured audit =
        workspace.run({"audit", "--exercise", "transformer", "--seed", "shipped"});
    EXPECT_EQ(audit.status, 0) << audit.output << audit.errors;
    EXPECT_THAT(ascii_lowercase(audit.output + audit.errors),
                ::testing::Not(::testing::HasSubstr("warning")));
}

TEST_F(Transformer, TheStarterGetsNothingAndTheWalkthroughEverything) {
    const auto starter = graded(folder() / "starter/transformer.py").at(0);
    EXPECT_EQ(starter["score"], 0);
    EXPECT_EQ(starter["verdict"], "RE");

    const std::string walkthrough = file("walkthrough.md");
    const std::size_t start = walkthrough.find("import numpy");
    const std::string code = walkthrough.substr(start, walkthrough.rfind("```") - start);
    EXPECT_EQ(graded(workspace.write("solution.py", code)).at(0)["score"], 100);
}

TEST_F(Transformer, NamesEachMistakeInItsOwnPart) {
    std::size_t mistakes = 0;
    for (const fs::path& part : fs::directory_iterator(folder() / "wrong")) {
        for (const fs::path& mistake : fs::directory_iterator(part)) {
            workspace.write("class/" + part.filename().string() + "." + mistake.filename().string(),
                            file("reference.py") + read_file(mistake));
            ++mistakes;
        }
    }
    const auto rows = graded("class");
    EXPECT_EQ(rows.size(), mistakes);
    for (const auto& row : rows) {
        const std::string student = fs::path(row["file"].get<std::string>()).stem();
        std::vector<std::string> named;
        for (const auto& part : row["parts"]) {
            if (part["diagnosis"].is_string()) {
                named.push_back(part["name"].get<std::string>() + "." +
                                part["diagnosis"].get<std::string>());
            }
        }
        EXPECT_THAT(named, ::testing::Contains(student));
    }
}

}  // namespace
}  // namespace lookback::testing
