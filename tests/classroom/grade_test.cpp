#include "judge/classroom/grade.hpp"

#include <gmock/gmock.h>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"

namespace lookback {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;

std::size_t counting(const std::vector<AttemptScore>& attempts, double penalty = 20) {
    return counting_attempt(attempts, penalty);
}

Grade ending_in(Verdict verdict, std::optional<int> score, const std::string& message = "") {
    return {.result = {.verdict = verdict, .score = score, .message = message}};
}

TEST(GradeRules, ThePenaltyIsAShareOfTheLateScore) {
    EXPECT_EQ(after_penalty(70, true, 15), 59.5);
    EXPECT_EQ(after_penalty(70, false, 15), 70);
    EXPECT_EQ(after_penalty(70, true, 100), 0);
    EXPECT_EQ(score_text(after_penalty(10, true, 100.0 / 3)), "6.67");
    EXPECT_EQ(score_text(80), "80");
}

TEST(GradeRules, TheBestAttemptAfterThePenaltyCounts) {
    EXPECT_EQ(counting({{100}, {60, true}}, 0), 0);
    EXPECT_EQ(counting({{60}, {100, true}}), 1);
    EXPECT_EQ(counting({{90}, {100, true}}), 0);
    EXPECT_EQ(counting({{80}, {100, true}}), 0);
    EXPECT_EQ(counting({{100}, {100, false, true}}), 0);
    EXPECT_EQ(counting({{60}, {60}}), 1);
}

TEST(GradeRules, AnAttemptWithoutAScoreKeepsTheGradeOpenOnlyIfItCouldBeBetter) {
    EXPECT_EQ(counting({{std::nullopt}, {90}}), 0);
    EXPECT_EQ(counting({{100}, {std::nullopt}}), 0);
    EXPECT_EQ(counting({{80}, {std::nullopt, true}}), 0);
    EXPECT_EQ(counting({{70}, {std::nullopt, true}}), 1);
}

TEST(ClassFigures, CountAdjustedAndPenalisedScoresButNotTheAbsent) {
    std::vector grades{ending_in(Verdict::AC, 100), ending_in(Verdict::WA, 10),
                       ending_in(Verdict::JE, {}), ending_in(Verdict::JE, {}),
                       ending_in(Verdict::NS, 0)};
    grades[0].submission.late = true;
    grades[0].late_penalty = 20;
    grades[1].result.diagnosis = {"no-scaling"};
    grades[2].adjustment = {30};
    grades[4].handed_in = false;
    const ClassFigures figures = class_figures(grades);
    EXPECT_THAT((std::array{figures.students, figures.submitted, figures.accepted, figures.late,
                            figures.unscored, figures.scored}),
                ElementsAre(5, 4, 1, 1, 1, 3));
    EXPECT_EQ(figures.mean, 40);
    EXPECT_EQ(figures.median, 30);
    EXPECT_THAT(figures.distribution, ElementsAre(0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0));
    EXPECT_THAT(figures.mistakes.at(0).grades, ElementsAre(1));
}

TEST(Review, GroupsOneCauseWhateverTheFileAndTheLine) {
    const auto crash = [](const std::string& place, const std::string& error) {
        return ending_in(Verdict::RE, 0, "On example 1: Traceback\n  File " + place + "\n" + error);
    };
    const std::string no_math = "NameError: name 'math' is not defined";
    std::vector grades{crash("a.py, line 3", no_math),
                       crash("b.py, line 9", "NameError: name 'np' is not defined"),
                       crash("c.py, line 12", no_math),
                       ending_in(Verdict::CE, 0, "In main:\nd.c:3:1: error: expected ';'"),
                       ending_in(Verdict::CE, 0, "hw.c:14:9: error: expected ';'"),
                       ending_in(Verdict::JE, {}, "Cannot read x.zip: it is damaged"),
                       crash("settled.py, line 1", no_math),
                       ending_in(Verdict::RE, 50),
                       ending_in(Verdict::NS, 0),
                       ending_in(Verdict::JE, {})};
    grades[6].adjustment = {50};
    grades[8].handed_in = false;
    grades[9].waiting = true;
    EXPECT_THAT(
        needs_review(grades),
        ElementsAre(FieldsAre(Verdict::JE, "Cannot read x.zip: it is damaged", ElementsAre(5)),
                    FieldsAre(Verdict::RE, no_math, ElementsAre(0, 2)),
                    FieldsAre(Verdict::CE, "d.c:3:1: error: expected ';'", ElementsAre(3, 4)),
                    FieldsAre(Verdict::RE, ::testing::HasSubstr("'np'"), ElementsAre(1))));
}

}  // namespace
}  // namespace lookback
