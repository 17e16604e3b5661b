// Ways in which a served class could get a wrong grade, or lose work.
#include <array>
#include <csignal>

#include "judge/store/queue.hpp"
#include "judge/support/text.hpp"
#include "tests/web/either_database.hpp"

namespace lookback::testing {
namespace {

class FairGrades : public EitherDatabase {
protected:
    RunningServer serve_class() const { return serve({"--roster", roster, "--exercise", mean}); }

    const std::string roster = workspace.write("class.csv", "name,id\nAda,1\nBob,2\nDi Wang,4\n");
    const std::string mean = write_mean_exercise(workspace, "mean");
};

INSTANTIATE_TEST_SUITE_P(Web, FairGrades, both_databases, database_name);

TEST_P(FairGrades, ADraftOnASecondServerLeavesTheClassAlone) {
    const RunningServer server = serve_class();
    const std::vector<ApiClient> students = server.students();
    EXPECT_EQ(students[0].grade("python", right_mean)["score"], 100);
    {
        RunningServer draft =
            serve({"--exercise", write_mean_exercise(workspace, "draft/mean", mean_plus_one)});
        EXPECT_EQ(draft.teacher().grade("python", mean_plus_one)["score"], 100);
        EXPECT_EQ(students[1].grade("python", right_mean)["score"], 100);
        EXPECT_THAT(draft.errors(), Not(HasSubstr("regrade")));
        draft.end(SIGTERM);
    }
    EXPECT_EQ(students[2].grade("python", right_mean)["score"], 100);
    EXPECT_EQ(server.teacher().get("/api/class").json()["outdated"], 0);
    EXPECT_EQ(must_post(server.teacher(), "/api/class/regrade", {{"all", true}})["queued"], 3);
    await_empty_queue(server.teacher());
    EXPECT_EQ(class_column(server.teacher(), "score"), json({100, 100, 100}));
}

TEST_P(FairGrades, WorkThatIsStillQueuedKeepsTheTestsOfTheServerThatTookIt) {
    RunningServer stopped(
        workspace, {"--roster", roster, "--exercise", mean, "--database", url, "--no-workers"});
    const std::int64_t id = stopped.students()[0].submit("python", right_mean).json()["id"];
    stopped.end(SIGTERM);
    const RunningServer draft =
        serve({"--exercise", write_mean_exercise(workspace, "draft/mean", mean_plus_one)});
    EXPECT_EQ(draft.teacher().result_of(id)["score"], 100);
}

TEST_P(FairGrades, ASubmissionIsStampedWhenItArrivesThoughTheDatabaseIsBusy) {
    const RunningServer server = serve_class();
    const ApiClient ada = server.students()[0];
    HttpConnection connection(server.port());
    std::int64_t due_at = 0;
    Database(url).write([&](Transaction& transaction) {
        transaction.run("UPDATE people SET revision = revision + 1");
        connection.send(ada.compose(
            "POST", "/api/submissions",
            json{{"language", "python"}, {"source", right_mean}, {"mode", "submit"}}.dump()));
        // Headers are read in the order of their arrival, so those above have been read by now.
        due_at = time_now(server.teacher());
        ASSERT_TRUE(eventually([&] { return current_time() > due_at + 100; }));
    });
    const HttpReply accepted = connection.receive();
    must_post(server.teacher(), "/api/class/rules", {{"due_at", due_at}});
    EXPECT_EQ(ada.get(path_of(accepted)).json()["late"], false);
    EXPECT_EQ(ada.get(path_of(ada.submit("python", right_mean))).json()["late"], true);
}

TEST_P(FairGrades, ASubmissionThatTheDatabaseTurnedAwayKeepsItsTimeWhenItIsSentAgain) {
    const RunningServer server = serve_class();
    const ApiClient ada = server.students()[0];
    change("ALTER TABLE files RENAME TO out_of_reach");
    EXPECT_EQ(ada.submit("python", right_mean).status, 503);
    change("ALTER TABLE out_of_reach RENAME TO files");
    const std::int64_t due_at = time_now(ada);
    must_post(server.teacher(), "/api/class/rules", {{"due_at", due_at}});
    ASSERT_TRUE(eventually([&] { return current_time() > due_at; }));
    EXPECT_EQ(ada.get(path_of(ada.submit("python", right_mean))).json()["late"], false);
    EXPECT_EQ(ada.get(path_of(ada.submit("python", mean_plus_one))).json()["late"], true);
}

TEST_P(FairGrades, AJoinCanBeUndone) {
    const RunningServer server = serve_class();
    const ApiClient& teacher = server.teacher();
    const std::vector<ApiClient> students = server.students();
    students[0].grade("python", mean_plus_one);
    students[1].grade("python", right_mean);
    const json ids = class_column(teacher, "id");
    const std::string ada = person_path(students[0]);
    const auto overview = [&] { return teacher.get("/api/class/overview").json()["students"]; };
    EXPECT_EQ(column_of(overview(), "submissions"), json({1, 1, 0}));

    must_post(teacher, ada + "/join", {{"other", ids[1]}});
    EXPECT_EQ(class_column(teacher, "score"), json({100, nullptr}));
    EXPECT_EQ(column_of(overview()[0]["joined"], "name"), json::array({"Bob"}));
    students[1].grade("python", right_mean);
    expect_refusal(teacher.post(ada + "/separate", {{"other", ids[2]}}), 400, "not joined");

    must_post(teacher, ada + "/separate", {{"other", ids[1]}});
    EXPECT_EQ(class_column(teacher, "score"), json({0, 100, nullptr}));
    EXPECT_EQ(class_column(teacher, "attempts"), json({1, 2, 0}));
    EXPECT_EQ(students[1].get("/api/session").json()["person"]["name"], "Bob");
    EXPECT_EQ(students[0].get("/api/submissions/2").status, 404);
}

TEST(WebFairGrades, AJudgeErrorIsNotHiddenByALaterZero) {
    ServedClass school({"--no-workers"});
    const std::int64_t id = school.first.submit("python", sample("correct.py")).json()["id"];
    Database database("sqlite:" + (school.workspace.root() / "state/lookback/class.db").string());
    Queue queue(database);
    queue.finish(queue.claim({1, std::chrono::hours(1), {Language::python}}).value(),
                 judge_error("The disk is full."));
    ASSERT_EQ(school.first.result_of(id)["verdict"], "JE");
    const RunningServer server(school.workspace, school.with_roster({}));
    EXPECT_EQ(
        school.first.grade("python", "def attentionWeights(q, k): return [9] * len(k)")["score"],
        0);

    const json view = school.teacher.get("/api/class").json();
    EXPECT_EQ(view["students"][0]["score"], nullptr);
    EXPECT_EQ(column_of(view["review"], "cause"), json::array({"The disk is full."}));
    const std::string head = "Student,ID,Section,Week 1 (71)\nPoints Possible,,,10\n";
    EXPECT_THAT(
        school.teacher
            .request("POST", "/api/class/gradebook?column=Week+1", head + "Student 1,1,A,\n")
            .body,
        Not(HasSubstr("A,0")));

    must_post(school.teacher, "/api/class/regrade", json::object());
    await_empty_queue(school.teacher);
    EXPECT_EQ(class_column(school.teacher, "score")[0], 100);
}

TEST(WebFairGrades, AnIdThatHasPassedToSomebodyElseIsRefusedUntilItIsConfirmed) {
    const Workspace workspace;
    const auto roster = [&](const std::string& row) {
        return workspace.write("class.csv", "name,id,email\nAda,1,\nBob,2,\n" + row).string();
    };
    const std::string token =
        RunningServer(workspace, {"--roster", roster("Di Wang,4,di@u.example")})
            .students()
            .at(2)
            .token;
    for (const char* row : {"Ed Stone,4,", "Ed Wang,4,ed@u.example"}) {
        const Captured refused = workspace.run({"serve", "--port", "0", "--roster", roster(row)});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.errors, AllOf(HasSubstr("Di Wang"), HasSubstr("change of name"),
                                          HasSubstr("--force-roster")));
    }
    const RunningServer server(workspace, {"--roster", roster("Ed Stone,4,"), "--force-roster"});
    EXPECT_EQ(server.students().at(2).token, token);
}

TEST(WebFairGrades, RunsAreServedWhileEveryWorkerHasASlowSubmission) {
    const Workspace workspace;
    RunningServer server(
        workspace, {"--roster", write_roster(workspace, 3), "--jobs", "2", "--time-limit", "10",
                    "--exercise", write_mean_exercise(workspace, "mean")});
    const std::vector<ApiClient> students = server.students();
    const std::string sleepy =
        "import time\ndef mean(x):\n    time.sleep(4)\n    return sum(x) / len(x)\n";
    const std::array slow{path_of(students[0].submit("python", sleepy)),
                          path_of(students[1].submit("python", sleepy))};
    const auto are_both_running = [&] {
        return std::ranges::all_of(slow, [&](const std::string& path) {
            return server.teacher().get(path).json()["state"] == "running";
        });
    };
    ASSERT_TRUE(eventually(are_both_running));
    const std::string waiting = path_of(students[2].submit("python", right_mean));

    EXPECT_EQ(students[2].grade("python", right_mean, "run")["verdict"], "AC");
    EXPECT_EQ(students[0].grade("python", right_mean, "run")["verdict"], "AC");
    EXPECT_TRUE(are_both_running());
    EXPECT_EQ(students[2].get(waiting).json()["state"], "queued");
    server.end(SIGKILL);
}

TEST(WebFairGrades, ASubmitIsNeverRefusedOnAccountOfRuns) {
    const ServedClass school({"--no-workers"});
    for (int run = 0; run < 4; ++run) {
        EXPECT_EQ(school.first.submit("c", "int", "run").status, 202);
    }
    expect_refusal(school.first.submit("c", "int", "run"), 429, "4 of your runs");
    const std::string large = R"({"mode": "run"})" + std::string(7 << 20, ' ');
    for (int run = 0; run < 9; ++run) {
        EXPECT_EQ(school.first.request("POST", "/api/submissions", large).status, 400);
    }
    expect_refusal(school.first.request("POST", "/api/submissions", large), 429, "last hour");
    EXPECT_EQ(school.first.submit("c", std::string(1 << 20, '\\')).status, 202);
}

TEST(WebFairGrades, ADraftThatWasSetAsideCanBeHadOnAnyDevice) {
    const ServedClass school({"--no-workers"});
    must_post(school.first, "/api/drafts/earlier",
              {{"language", "python"},
               {"source", "an hour's work"},
               {"reason", "An attempt replaced it."}});
    must_post(school.first, "/api/sign-out", json::object());
    const json earlier = school.first.get("/api/drafts/earlier").json()["earlier"];
    EXPECT_EQ(column_of(earlier, "source"), json::array({"an hour's work"}));
    EXPECT_EQ(earlier[0]["reason"], "An attempt replaced it.");
    EXPECT_EQ(school.second.get("/api/drafts/earlier").json()["earlier"], json::array());
    expect_refusal(
        school.first.post("/api/drafts/earlier",
                          {{"language", "c"}, {"source", ""}, {"reason", std::string(201, 'x')}}),
        400, "200 bytes");
}

}  // namespace
}  // namespace lookback::testing
