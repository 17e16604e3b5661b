#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

// Each file's first line is "expect: VERDICT - DIAGNOSIS".
TEST(RealMistakes, GetTheirDiagnosisAndACounterexample) {
    const fs::path folder = source_path("tests/mistakes/submissions");
    const Captured run = Workspace().run({"grade", folder, "--seed", "mistakes", "--json"});
    ASSERT_EQ(run.status, 0) << run.errors;
    const auto submissions = nlohmann::json::parse(run.output).at("submissions");
    EXPECT_EQ(submissions.size(), std::distance(fs::directory_iterator(folder), {}));
    for (const auto& submission : submissions) {
        const fs::path file = fs::path(submission.at("file").get<std::string>()).filename();
        SCOPED_TRACE(file);
        std::istringstream header(read_file(folder / file));
        std::string ignored;
        std::string verdict;
        std::string diagnosis;
        header >> ignored >> ignored >> verdict >> ignored >> diagnosis;
        EXPECT_EQ(submission.at("verdict"), verdict) << submission.at("message");
        EXPECT_EQ(submission.at("diagnosis"),
                  diagnosis == "none" ? nlohmann::json() : nlohmann::json(diagnosis));
        const bool is_too_large = file == "unlisted_large_input.py";
        EXPECT_EQ(submission.at("counterexample").is_object(), verdict != "AC" && !is_too_large);
        EXPECT_EQ(submission.at("notes").dump().find("too large to show") != std::string::npos,
                  is_too_large);
    }
}

TEST(RealMistakes, CounterexamplesOweNothingToTheHiddenSeed) {
    const auto counterexample = [](const std::string& seed) {
        const Captured run =
            Workspace().run({"grade", source_path("tests/mistakes/submissions/shift_by_first.py"),
                             "--seed", seed, "--json"});
        return nlohmann::json::parse(run.output).at("submissions").at(0).at("counterexample");
    };
    const auto first = counterexample("one");
    EXPECT_EQ(first.at("keys").size(), 2);
    EXPECT_EQ(first, counterexample("two"));
}

}  // namespace
}  // namespace lookback::testing
