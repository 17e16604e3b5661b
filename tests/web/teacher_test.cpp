#include "judge/support/text.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

TEST(WebTeacher, SeesScoresMistakesAndEachSubmission) {
    const ServedClass school;
    school.first.post("/api/hints/1");
    school.first.grade("python", sample("overflow.py"));
    school.first.grade("python", sample("no_scaling.py"));
    school.first.grade("python", sample("correct.py"), "run");

    const json overview = school.teacher.get("/api/class").json();
    const json& student = overview["students"][0];
    EXPECT_EQ(student["attempts"], 2);
    EXPECT_EQ(student["hints_shown"], 1);
    EXPECT_EQ(student["best"]["score"], 60);
    EXPECT_EQ(student["latest"]["diagnosis"], "no-scaling");
    EXPECT_EQ(overview["students"][1]["best"], nullptr);
    EXPECT_EQ(overview["mistakes"].size(), 2);

    const std::string best = "/api/submissions/" + student["best"]["id"].dump();
    EXPECT_EQ(school.teacher.get(best).json()["result"]["student"], "Student 1");
    EXPECT_EQ(school.teacher.get(best + "/source").json()["source"], sample("overflow.py"));
    EXPECT_EQ(school.teacher.get(person_path(school.first) + "/submissions").body,
              school.first.get("/api/submissions").body);

    const std::string grades = school.teacher.get("/api/class/grades.csv").body;
    EXPECT_THAT(lines_of(grades).at(1), ::testing::ContainsRegex("^Student 1,.*,60,"));
    EXPECT_THAT(lines_of(grades).at(2), ::testing::ContainsRegex("^Student 2,.*,NS,"));
    const HttpReply report = school.teacher.get("/api/class/report.html");
    EXPECT_THAT(report.body, HasSubstr("Student 2"));
    EXPECT_THAT(report.headers.at("content-disposition"), HasSubstr("attachment"));
}

TEST(WebTeacher, AReplacedLinkStopsWorkingAndTheWorkStays) {
    const ServedClass school({"--no-workers"});
    const std::string submission = path_of(school.first.submit("c", "int"));
    const std::string cookie =
        school.stranger.get("/?token=" + school.first.token).headers.at("set-cookie");

    const std::string link =
        school.teacher.post(person_path(school.first) + "/link").json()["link"];

    EXPECT_EQ(school.first.get(submission).status, 401);
    EXPECT_EQ(school.stranger.request("GET", "/", "", {{"Cookie", cookie}}).status, 401);
    const ApiClient renewed = school.server.students().at(0);
    EXPECT_THAT(link, ::testing::EndsWith(renewed.token));
    EXPECT_EQ(renewed.get(submission).status, 200);
    EXPECT_EQ(school.second.get("/api/session").status, 200);
    EXPECT_EQ(school.teacher.post("/api/people/999/link").status, 404);
}

TEST(WebTeacher, ANameCannotBecomeAFormulaInTheLinks) {
    const Workspace workspace;
    const RunningServer server(workspace,
                               {"--roster", workspace.write("class.csv", "name,id\n=1+1,7\n")});
    const std::string links = server.teacher().get("/api/class/links.csv").body;
    EXPECT_THAT(links, HasSubstr("'=1+1"));
}

TEST(WebTeacher, ForgettingTheRosterLosesNoLink) {
    ServedClass school;
    school.server.end();
    const auto status_in = [&](const RunningServer& server) {
        return ApiClient{server.port(), school.first.token}.get("/api/session").status;
    };
    EXPECT_EQ(status_in(RunningServer(school.workspace)), 401);
    EXPECT_EQ(status_in(RunningServer(school.workspace, school.with_roster({}))), 200);
}

TEST(WebTeacher, ABadStartNamesItsCause) {
    const ServedClass school;
    school.workspace.write("empty.txt", "\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> causes{
        {{"serve", "--port", std::to_string(school.server.port())}, "in use"},
        {{"serve", "--port", "70000"}, "--port"},
        {{"serve", "--port", "0", "--roster", "absent.txt"}, "absent.txt"},
        {{"serve", "--port", "0", "--roster", "empty.txt"}, "empty.txt"},
        {{"serve", "--port", "0", "--public-url", "judge.test"}, "--public-url"},
        {{"serve", "--port", "0", "--public-url", "https://judge.test/path"}, "no path"},
    };
    for (const auto& [arguments, cause] : causes) {
        const Captured run = school.workspace.run(arguments);
        EXPECT_EQ(run.status, 2) << cause;
        EXPECT_THAT(run.errors, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace lookback::testing
