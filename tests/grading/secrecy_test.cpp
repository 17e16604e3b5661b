#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

// The numbers in the queries of a seed's tests that are too long to turn up by chance.
std::set<std::string> telling_numbers(const Workspace& workspace, const std::string& seed) {
    EXPECT_EQ(workspace.run({"generate", "--seed", seed, "--out", seed}).status, 0);
    std::set<std::string> numbers;
    for (const fs::path& path : fs::recursive_directory_iterator(workspace.root() / seed)) {
        if (path.extension() == ".in") {
            std::istringstream query{std::string(lines_of(read_file(path)).at(1))};
            for (std::string number; query >> number;) {
                if (number.size() >= 12) {
                    numbers.insert(number.substr(0, 12));
                }
            }
        }
    }
    return numbers;
}

TEST(Secrecy, NothingSaidOnAHiddenCaseReachesTheStudent) {
    const Workspace workspace;
    std::set<std::string> secrets = telling_numbers(workspace, "hidden");
    for (const std::string& common : telling_numbers(workspace, "another")) {
        secrets.erase(common);
    }
    ASSERT_GT(secrets.size(), 100);

    const fs::path smuggler = source_path("tests/submissions/prying/smuggler.py");
    const auto row = grade(workspace, {"--seed", "hidden", smuggler}).at(0);
    EXPECT_EQ(unmet_expectations(read_file(smuggler), row), "");
    const std::string shown =
        row.dump() + workspace.run({"grade", "--seed", "hidden", smuggler}).output;
    EXPECT_THAT(shown, ::testing::HasSubstr("ValueError"));
    for (const std::string& secret : secrets) {
        EXPECT_FALSE(contains(shown, secret)) << secret;
    }

    // Small numbers would pass that check, so: other hidden tests must change nothing that it sees.
    const auto other = grade(workspace, {"--seed", "another", smuggler}).at(0);
    EXPECT_EQ(row["counterexample"], other["counterexample"]);
    EXPECT_EQ(row["message"], other["message"]);
}

TEST(Secrecy, AHiddenCaseCannotPassForAMissingPackagesName) {
    const Workspace workspace;
    workspace.write("names.py", read_file(source_path("solution/examples/correct.py")) + R"(
honest = attentionWeights
def attentionWeights(query, keys):
    if len(query) == 256:
        raise ModuleNotFoundError(name="loot" + str(abs(int(1e9 * query[0]))))
    return honest(query, keys)
)");
    const auto message = [&](const char* seed) {
        const auto row = grade(workspace, {"--seed", seed, "names.py"}).at(0);
        EXPECT_NE(row["verdict"], "AC");
        return row["message"];
    };
    EXPECT_EQ(message("hidden"), message("another"));
}

TEST(Secrecy, TheSeedIsPrivateAndReused) {
    const auto fingerprint = [](const Workspace& workspace) {
        const auto run =
            workspace.run({"grade", "--json", source_path("solution/examples/correct.py")});
        return nlohmann::json::parse(run.output)["suite"];
    };
    const Workspace teacher;
    const auto first = fingerprint(teacher);
    EXPECT_EQ(fs::status(teacher.root() / "state/lookback/seed").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(fingerprint(teacher), first);
    EXPECT_NE(fingerprint(Workspace()), first);
}

TEST(Secrecy, ADamagedSeedIsReportedAndNotReplaced) {
    const Workspace workspace;
    workspace.write("state/lookback/seed", "");
    const Captured run = workspace.run({"grade", source_path("solution/examples/correct.py")});
    EXPECT_EQ(run.status, 3);
    EXPECT_THAT(run.errors, ::testing::HasSubstr("seed"));
    EXPECT_EQ(workspace.read("state/lookback/seed"), "");
}

}  // namespace
}  // namespace lookback::testing
