// The JSON of results is a contract, and stored results are kept in it.
#include <gmock/gmock.h>

#include "judge/exercises/load.hpp"
#include "judge/grading/json.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

// Rows of `grade --json --seed 1`, as 0.2.0 printed them. The first four are attention's samples.
Json released_rows() {
    return Json::parse(read_file(source_path("tests/numerics/results_of_0.2.0.json")));
}

TEST(ResultJson, WhatWasStoredComesBackWhole) {
    for (const Json& row : released_rows()) {
        Json again = row;
        again.update(Json(row.get<Result>()));
        for (const char* added : {"arrays", "clues", "forbidden", "behaviour"}) {
            EXPECT_TRUE(again[added].empty());
            again.erase(added);
        }
        EXPECT_EQ(again, row);
    }
}

TEST(ResultJson, AStoredTrialGetsItsWrongPlaces) {
    Trial trial = released_rows().at(2).at("counterexample");
    mark_wrong_places(trial, default_exercise()->checker());
    EXPECT_EQ(Json(trial)["_wrong"], Json::parse(R"({"": [0, 1]})"));
}

TEST(ResultJson, PartsAndMembersComeBackWhole) {
    const Output members{{{"dx", {1, 2}}, {"loss", {}}, {"mask", {}, MemberType::none}},
                         {1, 2, NAN}};
    Result wrong{.verdict = Verdict::WA, .score = 40, .message = "no"};
    wrong.counterexample = {.expected = members, .got = list_output({1}), .wrong = {{{"dx", {}}}}};
    wrong.clues = {{"factor", "Twice."}};
    const Json json =
        combine_parts({{"f", 2, {.verdict = Verdict::AC, .score = 100}}, {"g", 5, wrong}});
    EXPECT_EQ(json["score"], 57.14);
    EXPECT_EQ(json["message"], "g: no");
    EXPECT_EQ(json["parts"][1]["counterexample"]["expected"].dump(),
              R"({"dx":[[1,2]],"loss":"nan","mask":null})");
    EXPECT_EQ(Json(json.get<Result>()), json);
}

TEST(ResultJson, APartThatTheJudgeCouldNotGradeLeavesNoScore) {
    const Result whole =
        combine_parts({{"f", 1, not_run(Verdict::CE, "no f")}, {"g", 1, judge_error("disk")}});
    EXPECT_EQ(whole.verdict, Verdict::JE);
    EXPECT_FALSE(whole.score);
}

}  // namespace
}  // namespace lookback::testing
