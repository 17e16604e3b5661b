#include "judge/classroom/unpacking/archive.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

constexpr const char* moodle_export =
    "First name,Last name,ID number,Email address,Assignment: Week 1 (Real),Quiz: Other (Real)\n"
    "Ada,Example,S1,ada@example.org,-,3.00\n"
    "Bob,Sample,S2,bob@example.org,9.00,4.00\n";

TEST(WebClassView, FiguresCountThoseWithAScoreAndAgreeWithTheReport) {
    const Workspace workspace;
    const RunningServer server(workspace, {"--roster", write_roster(workspace, 5)});
    const std::vector<ApiClient> students = server.students();
    students[0].grade("python", sample("overflow.py"));
    students[0].grade("python", sample("correct.py"));
    students[1].grade("python", sample("overflow.py"));
    students[2].grade("python", sample("overflow.py"));
    for (int run = 0; run < 4; ++run) {
        students[3].grade("python", "def attentionWeights(query, keys): return []", "run");
    }

    const json view = server.teacher().get("/api/class").json();
    EXPECT_EQ(column_of(view["students"], "status"),
              json({"passed", "trying", "trying", "stuck", "not_started"}));
    const json& figures = view["figures"];
    EXPECT_EQ(figures["students"], 5);
    EXPECT_EQ(figures["submitted"], 3);
    EXPECT_EQ(figures["accepted"], 1);
    EXPECT_NEAR(figures["mean"], 220.0 / 3, 0.05);
    EXPECT_EQ(figures["median"], 60);
    const json ids = column_of(view["students"], "id");
    EXPECT_EQ(view["mistakes"][0]["stuck"], json({ids[1], ids[2]}));
    EXPECT_EQ(view["mistakes"][0]["students"], 3);
    EXPECT_THAT(server.teacher().get("/api/class/report.html").body, HasSubstr("73.3"));
    EXPECT_EQ(server.teacher().get("/api/class/overview").json()["exercises"][0]["figures"],
              figures);
}

TEST(WebClassView, IdenticalCrashesAreOneLineToReviewUntilTheTeacherDecides) {
    const ServedClass school;
    school.first.grade("python", "def attentionWeights(query, keys): return weights");
    school.second.grade("python", "\n\ndef attentionWeights(q, k):\n    return weights");
    const auto review = [&] { return school.teacher.get("/api/class").json()["review"]; };
    ASSERT_EQ(review().size(), 1);
    EXPECT_EQ(review()[0]["students"], class_column(school.teacher, "id"));
    EXPECT_THAT(review()[0]["cause"].get<std::string>(), HasSubstr("NameError"));

    const std::string score = person_path(school.first) + "/score";
    must_post(school.teacher, score, {{"score", 12.5}, {"note", "=<b>Nearly</b>"}});
    EXPECT_EQ(review()[0]["students"].size(), 1);
    EXPECT_EQ(school.teacher.get("/api/class/overview").json()["exercises"][0]["to_review"], 1);
    EXPECT_THAT(school.teacher.get("/api/class/grades.csv").body, HasSubstr(",'=<b>Nearly</b>"));
    EXPECT_THAT(school.teacher.get("/api/class/report.html").body,
                AllOf(HasSubstr("&lt;b&gt;Nearly"), Not(HasSubstr("<b>Nearly"))));

    EXPECT_EQ(must_post(school.teacher, score, {{"score", nullptr}})["score"], 0);
    EXPECT_EQ(review()[0]["students"].size(), 2);
}

TEST(WebClassView, APollIsEmptyUntilSomethingChanges) {
    const ServedClass school({"--no-workers"});
    const std::string student = person_path(school.first);
    const std::int64_t now = time_now(school.teacher);
    const std::vector<std::function<HttpReply()>> changes{
        [&] { return school.first.submit("c", "int", "run"); },
        [&] { return school.first.post("/api/hints/1"); },
        [&] {
            return school.first.post("/api/walkthrough", {{"confirm", true}});
        },
        [&] {
            return school.teacher.post("/api/class/rules", {{"due_at", now}});
        },
        [&] {
            return school.teacher.post(student + "/extension", {{"due_at", now + 1}});
        },
        [&] {
            return school.teacher.post(student + "/score", {{"score", 1}});
        },
        [&] {
            const json other = class_column(school.teacher, "id")[1];
            return school.teacher.post(student + "/join", {{"other", other}});
        }};
    for (const auto& change : changes) {
        const std::string version = school.teacher.get("/api/class").json()["version"];
        const auto polls = [&] {
            return std::array{school.teacher.get("/api/class?since=" + version).json(),
                              school.teacher.get("/api/class/overview?since=" + version).json()};
        };
        EXPECT_THAT(polls(), ::testing::Each(json{{"unchanged", true}, {"version", version}}));
        EXPECT_LT(change().status, 300);
        for (const json& answer : polls()) {
            EXPECT_TRUE(answer.contains("students")) << &change - changes.data();
        }
    }
}

TEST(WebClassView, EveryDownloadOfGradesSaysHowManyAreStillWaiting) {
    const Workspace workspace;
    const RunningServer server(
        workspace, {"--roster", workspace.write("class.csv", moodle_export), "--no-workers"});
    server.students()[0].submit("c", "int");
    server.students()[1].submit("c", "int", "run");

    const HttpReply upload = server.teacher().request(
        "POST", "/api/class/gradebook?column=Week+1&points=10&format=json", moodle_export);
    EXPECT_THAT(upload.json()["notes"].dump(), HasSubstr("no score yet"));
    for (const HttpReply& reply : {upload, server.teacher().get("/api/class/grades.csv"),
                                   server.teacher().get("/api/class/report.html")}) {
        EXPECT_EQ(reply.headers.at("lookback-waiting"), "1");
    }
    EXPECT_EQ(class_column(server.teacher(), "status")[0], "waiting");
    EXPECT_EQ(class_column(server.teacher(), "score")[0], nullptr);
}

TEST(WebClassView, AMoodleGradebookIsFilledAndKeepsTheGradesThatItHolds) {
    const Workspace workspace;
    const RunningServer server(workspace,
                               {"--roster", workspace.write("class.csv", moodle_export)});
    EXPECT_THAT(server.teacher().get("/api/class/links.csv").body,
                ::testing::ContainsRegex("Ada Example,S1,http[^,]*,ada@example.org"));
    for (const ApiClient& student : server.students()) {
        student.grade("python", sample("overflow.py"));
    }
    const auto fill = [&](const std::string& query, const char* file = moodle_export) {
        return server.teacher().request("POST", "/api/class/gradebook?" + query, file);
    };
    EXPECT_THAT(fill("column=Week%201&points=10").body,
                AllOf(HasSubstr("ada@example.org,6"), Not(HasSubstr("bob@example.org")),
                      Not(HasSubstr("Other"))));
    EXPECT_THAT(fill("column=Week%201&points=10&replace=true").body,
                HasSubstr("bob@example.org,6"));
    expect_refusal(fill("column=Week%209&points=10"), 400, "Week 1");
    expect_refusal(fill("column=Week%201&points=nan"), 400, "points");
    expect_refusal(fill("column=Week%201", "not a gradebook"), 400, "no header");
}

TEST(WebClassView, TheCodeComesInAFolderForEachStudentWhateverTheirName) {
    const Workspace workspace;
    const RunningServer server(
        workspace, {"--no-workers", "--roster",
                    workspace.write("class.csv", "name,id\n../Ada,1\nBob,2\nAbsent,3\n")});
    server.students()[0].submit("c", "int ada;");
    server.students()[1].submit("python", "bob = 1");

    const std::string zip = server.teacher().get("/api/class/code.zip").body;
    ArchiveReader reader = ArchiveReader::of_bytes(zip);
    std::vector<std::string> files;
    while (const auto member = reader.next()) {
        std::string code(100, ' ');
        code.resize(reader.read(code.data(), code.size()));
        files.push_back(member->path + ": " + code);
    }
    EXPECT_THAT(files,
                ElementsAre("___Ada (1)/solution.c: int ada;", "Bob (2)/solution.py: bob = 1"));
}

TEST(WebClassView, AnEntryLeftBehindByAMisspeltNameCanBeJoined) {
    const Workspace workspace;
    const auto serve = [&](const std::string& names) {
        return RunningServer(workspace, {"--roster", workspace.write("class.txt", names)});
    };
    const std::string others = "Bob Sample\nCy Model\n";
    std::string old_token;
    {
        const RunningServer server = serve("Ada Exmaple\n" + others);
        old_token = server.students()[0].token;
        server.students()[0].grade("python", sample("overflow.py"));
    }
    {
        const RunningServer server = serve("Ada Example\n" + others);
        const json former = server.teacher().get("/api/class/overview").json()["former_students"];
        ASSERT_EQ(column_of(former, "name"), json::array({"Ada Exmaple"}));
        const std::string join = person_path(server.students()[0]) + "/join";
        must_post(server.teacher(), join, {{"other", former[0]["id"]}});
        EXPECT_EQ(server.teacher().post(join, {{"other", former[0]["id"]}}).status, 400);
    }
    // Whichever of the two names later rosters have, there is one student, with the work.
    for (const char* names :
         {"Ada Example\n", "Ada Example\nAda Exmaple\n", "Ada Exmaple\n", "Ada Example\n"}) {
        const RunningServer server = serve(names + others);
        EXPECT_EQ(class_column(server.teacher(), "score"), json({60, nullptr, nullptr})) << names;
        EXPECT_EQ(person_path({server.port(), old_token}), person_path(server.students()[0]));
    }
}

}  // namespace
}  // namespace lookback::testing
