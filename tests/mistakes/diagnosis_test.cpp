#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/cold_python.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

// Each file's first line is "expect: VERDICT - DIAGNOSIS".
TEST(RealMistakes, GetTheirDiagnosisAndACounterexample) {
    const fs::path folder = source_path("tests/mistakes/submissions");
    const std::string seed = "mistakes";
    const Captured run = Workspace().run({"grade", folder, "--seed", seed, "--json"});
    ASSERT_EQ(run.status, 0) << run.errors;
    const auto submissions = graded_rows(run);
    EXPECT_EQ(submissions.size(), std::distance(fs::directory_iterator(folder), {}));
    for (const auto& submission : submissions) {
        const std::string file = file_name_of(submission);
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
    EXPECT_EQ(differences_when_cold(folder, seed, submissions), "");
}

TEST(RealMistakes, CounterexamplesOweNothingToTheHiddenSeed) {
    const auto counterexample = [](const std::string& seed) {
        const fs::path file = source_path("tests/mistakes/submissions/shift_by_first.py");
        return grade(Workspace(), {file, "--seed", seed}).at(0).at("counterexample");
    };
    const auto first = counterexample("one");
    EXPECT_EQ(first.at("keys").size(), 2);
    EXPECT_EQ(first, counterexample("two"));
}

}  // namespace
}  // namespace lookback::testing
