// What the API tells the student's page and the teacher's view, where that could mislead.
#include <csignal>

#include "judge/support/text.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

TEST(WebTrueScreens, HistoryShowsEachPenaltyAndTheAttemptThatCounts) {
    const ServedClass school;
    school.first.grade("python", sample("overflow.py"));
    const std::int64_t due_at = time_now(school.teacher);
    must_post(school.teacher, "/api/class/rules", {{"due_at", due_at}, {"late_penalty", 45.5}});
    ASSERT_TRUE(eventually([&] { return time_now(school.teacher) > due_at; }));
    school.first.grade("python", sample("correct.py"));

    const std::string student = person_path(school.first);
    for (const HttpReply& reply :
         {school.first.get("/api/submissions"), school.teacher.get(student + "/submissions")}) {
        const json history = reply.json()["submissions"];
        EXPECT_EQ(column_of(history, "score"), json({100, 60}));
        EXPECT_EQ(column_of(history, "late_penalty"), json({45.5, 0}));
        EXPECT_EQ(column_of(history, "earned"), json({54.5, 60}));
        EXPECT_EQ(column_of(history, "counts"), json({false, true}));
    }
    EXPECT_EQ(school.first.get("/api/submissions/1").json()["counts"], true);
    must_post(school.teacher, student + "/score", {{"score", 70}});
    EXPECT_EQ(school.first.get("/api/submissions/1").json()["counts"], false);
}

TEST(WebTrueScreens, AStudentIsStuckOnTheLatestCauseUnlessTheScoreIsSet) {
    const ServedClass school;
    school.first.grade("python", sample("overflow.py"));
    const auto view = [&] { return school.teacher.get("/api/class").json(); };
    EXPECT_EQ(view()["mistakes"][0]["stuck"].size(), 1);
    for (int time = 0; time < 3; ++time) {
        school.first.grade("python", "def attentionWeights(query, keys): return weights");
        school.second.grade("python", "def attentionWeights(query, keys:", "run");
    }
    EXPECT_EQ(class_column(school.teacher, "status"), json::array({"stuck", "stuck"}));
    EXPECT_EQ(column_of(class_column(school.teacher, "latest_failure"), "verdict"),
              json::array({"RE", "CE"}));
    EXPECT_EQ(view()["mistakes"][0]["stuck"], json::array());
    EXPECT_EQ(view()["mistakes"][0]["counted"], 1);

    const json standing =
        must_post(school.teacher, person_path(school.first) + "/score", {{"score", 70}});
    EXPECT_EQ(standing["status"], "trying");
    EXPECT_EQ(standing["latest_failure"], nullptr);
}

TEST(WebTrueScreens, EveryDownloadOfGradesSaysHowManyAreOutdated) {
    ServedClass school;
    school.first.grade("python", sample("correct.py"));
    school.server.end(SIGTERM);
    const RunningServer server(school.workspace, school.with_roster({"--time-limit", "7"}));
    const std::string exported =
        "Student,ID,Section,Week 1 (71)\nPoints Possible,,,10\nStudent 1,1,A,\n";
    for (const HttpReply& reply :
         {server.teacher().get("/api/class/grades.csv"),
          server.teacher().get("/api/class/report.html"),
          server.teacher().request("POST", "/api/class/gradebook?column=Week+1", exported)}) {
        EXPECT_EQ(reply.headers.at("lookback-outdated"), "1");
    }
}

TEST(WebTrueScreens, WhoeverNeverSubmittedHasNoScoreInTheFilesEither) {
    const ServedClass school({"--no-workers"});
    EXPECT_EQ(class_column(school.teacher, "score")[0], nullptr);
    const std::string csv = school.teacher.get("/api/class/grades.csv").body;
    EXPECT_THAT(lines_of(csv).at(1), HasSubstr(",NS,,"));
}

}  // namespace
}  // namespace lookback::testing
