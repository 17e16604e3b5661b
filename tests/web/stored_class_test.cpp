// What `serve` and `backup` do with a class that is already there.
#include <fmt/core.h>

#include <future>

#include "judge/support/text.hpp"
#include "tests/store/samples.hpp"
#include "tests/web/either_database.hpp"

namespace lookback::testing {
namespace {

class StoredClass : public EitherDatabase {
protected:
    RunningServer serve_class() const { return serve({"--roster", roster}); }

    void load(const std::string& sample) const {
        if (!postgres) {
            workspace.write("class.db", "");
        }
        Database database(url);
        load_sample(database, sample);
    }

    const std::string roster = workspace.write("class.csv", "name,id\nAda,1\nBob,2\nCy,3\n");
};

INSTANTIATE_TEST_SUITE_P(Web, StoredClass, both_databases, database_name);

TEST_P(StoredClass, ARefusedStartChangesNothing) {
    const RunningServer running = serve_class();
    const std::string before = running.teacher().get("/api/class/overview").body;
    const std::string smaller = workspace.write("smaller.csv", "name,id\nAda,1\nBob,2\n");
    write_mean_exercise(workspace, "broken", "def mean(x):\n    return 1 / 0\n");
    for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
             {"--port", "0", "--roster", workspace.write("twice.csv", "name,id\nA,1\nB,1\n")},
             {"--port", "0", "--roster", workspace.write("other.csv", "name,id\nZed,1\nYan,2\n")},
             {"--port", "0", "--roster", smaller, "--exercise", "attention", "--exercise",
              "broken"},
             {"--port", std::to_string(running.port()), "--roster", smaller}}) {
        arguments.insert(arguments.begin(), {"serve", "--database", url, "--time-limit", "0.01"});
        const Captured refused = workspace.run(arguments);
        EXPECT_EQ(refused.status, 2) << refused.errors;
    }
    EXPECT_EQ(running.teacher().get("/api/class/overview").body, before);
    const std::string slow = sample("correct.py") + R"(
import time
solve = attentionWeights
def attentionWeights(query, keys):
    end = time.process_time() + 0.1
    while time.process_time() < end:
        pass
    return solve(query, keys)
)";
    EXPECT_EQ(running.students().at(2).grade("python", slow, "run")["verdict"], "AC");
}

TEST_P(StoredClass, DamageIsAJudgeErrorForThatStudentAloneUntilARegrade) {
    const RunningServer server = serve_class();
    const ApiClient& teacher = server.teacher();
    const std::vector<ApiClient> students = server.students();
    students[0].grade("python", "an older attempt (");
    students[0].grade("python", sample("correct.py"));
    students[1].grade("python", sample("overflow.py"));

    for (const char* damage : {"score = 0", "result = 'rubbish'", "result = NULL"}) {
        change(fmt::format("UPDATE submissions SET {} WHERE id = 2", damage));
        EXPECT_EQ(class_column(teacher, "score"), json({nullptr, 60, nullptr})) << damage;
        EXPECT_EQ(teacher.get("/api/class").json()["review"][0]["verdict"], "JE");
        const std::string csv = teacher.get("/api/class/grades.csv").body;
        EXPECT_THAT(lines_of(csv).at(1), ::testing::ContainsRegex("^Ada,.*,JE,,.*damaged"));
        EXPECT_EQ(students[0].result_of(2)["verdict"], "JE");

        EXPECT_EQ(must_post(teacher, "/api/class/regrade", json::object())["queued"], 1);
        await_empty_queue(teacher);
        EXPECT_EQ(class_column(teacher, "score"), json({100, 60, nullptr})) << damage;
    }
}

TEST_P(StoredClass, ABackupTakenWhileServingIsPrivateAndRestoresTheClass) {
    RunningServer server = serve_class();
    const ApiClient ada = server.students().at(0);
    ada.grade("python", sample("overflow.py"));
    const Captured made = workspace.run({"backup", "backups/monday", "--database", url});
    ASSERT_EQ(made.status, 0) << made.errors;
    const fs::path backup = workspace.root() / "backups/monday";
    EXPECT_EQ(fs::status(backup).permissions(), fs::perms::owner_all);
    for (const auto& file : fs::directory_iterator(backup)) {
        EXPECT_EQ(file.status().permissions(), fs::perms::owner_read | fs::perms::owner_write);
    }
    EXPECT_EQ(workspace.run({"backup", "backups/monday", "--database", url}).status, 2);
    ada.grade("python", sample("correct.py"));
    server.end(SIGTERM);

    const fs::path state = workspace.root() / "state/lookback";
    fs::remove_all(state);
    fs::copy(backup, state);
    if (postgres) {
        change("DROP SCHEMA lookback CASCADE");
        const Captured restored =
            capture({{find_programs("psql").at(0), "--file", backup / "class.sql", url}});
        ASSERT_EQ(restored.errors, "");
    } else {
        url = "sqlite:" + (state / "class.db").string();
    }
    const RunningServer again = serve_class();
    EXPECT_EQ(again.students().at(0).token, ada.token);
    EXPECT_EQ(class_column(again.teacher(), "score")[0], 60);
    EXPECT_EQ(again.teacher().get("/api/class").json()["outdated"], 0);
    EXPECT_EQ(again.students().at(0).grade("python", sample("correct.py"))["score"], 100);
}

TEST_P(StoredClass, AClassOfFormatVersion1OpensWithItsLinksHintsAndResults) {
    load("version_1.sql");
    workspace.write("class.csv", "name,id\nStudent Öne,1001\nStudent Two,1002\n");
    const RunningServer server = serve_class();
    const ApiClient student{server.port(), "da0399d631b2de64b13c4e11afc81846", "attention"};

    EXPECT_EQ(student.get("/api/session").json()["hints"].size(), 2);
    EXPECT_EQ(student.get("/api/walkthrough").status, 200);
    EXPECT_EQ(student.result_of(1)["counterexample"]["keys"], json::parse("[[710]]"));
    EXPECT_EQ(class_column(server.teacher(), "score"), json({100, nullptr}));
    EXPECT_EQ(class_column(server.teacher(), "walkthrough"), json::array({"passed", "asked"}));
    // It was still queued.
    EXPECT_EQ(server.teacher().result_of(3)["verdict"], "CE");
    // The sample's tests were not those of this seed.
    EXPECT_EQ(server.teacher().get("/api/class").json()["outdated"], 2);
}

TEST_P(StoredClass, AClassOfFormatVersion2OpensWithAllThatItsReleaseShowed) {
    load("version_2.sql");
    workspace.write(
        "class.csv",
        "name,id\nStudent Öne,1001\nStudent Two,1002\nStudent Tow,1003\nStudent Four,1004\n");
    const RunningServer server = serve({"--roster", roster, "--exercise", "attention", "--exercise",
                                        write_mean_exercise(workspace, "mean")});
    const ApiClient& teacher = server.teacher();
    const ApiClient first{server.port(), "3e39b92c8448232e79e93487ef4710ae"};
    const ApiClient joined{server.port(), "54ef34b458d29a1e056df552b8c3b370"};

    // The last student's work was still queued, and is late.
    await_empty_queue(teacher.on("mean"));
    EXPECT_EQ(class_column(teacher.on("mean"), "score"), json({87.5, 100, 87.5}));
    EXPECT_EQ(class_column(teacher.on("mean"), "late"), json({true, false, true}));
    // The second student had a set score from the joined entry, which the teacher then removed.
    EXPECT_EQ(class_column(teacher, "score"), json({60, nullptr, 87.5}));
    EXPECT_EQ(class_column(teacher, "adjustment")[2]["note"], "On appeal");
    EXPECT_EQ(joined.get("/api/session").json()["person"]["name"], "Student Two");
    EXPECT_EQ(first.get("/api/session").json()["hints"].size(), 1);
    EXPECT_EQ(first.get("/api/drafts").json()["drafts"]["python"]["source"], "a draft");

    EXPECT_EQ(first.result_of(1)["diagnosis"], "overflow");
    EXPECT_EQ(first.result_of(2)["counterexample"]["_wrong"], json::parse(R"({"": [0, 1]})"));
    const json trial = first.result_of(3)["trials"].back();
    EXPECT_EQ(trial["got"], 1);
    EXPECT_EQ(trial["_wrong"], json::parse(R"({"": [0]})"));
    EXPECT_EQ(first.get("/api/submissions/3/source").json()["inputs"],
              json::parse(R"([{"x": [1, 2]}])"));
    EXPECT_THAT(teacher.get("/api/class/report.html").body, HasSubstr("Student Öne"));
}

TEST(WebStoredClass, AClassFileThatIsCutShortIsRefusedAndLeftAlone) {
    ServedClass school;
    school.server.end(SIGTERM);
    const fs::path file = school.workspace.root() / "state/lookback/class.db";
    for (const std::uintmax_t size : {1, 0}) {
        fs::resize_file(file, size);
        for (const Captured& refused : {school.workspace.run({"serve", "--port", "0"}),
                                        school.workspace.run({"backup", "copy"})}) {
            EXPECT_EQ(refused.status, 3);
            EXPECT_THAT(refused.errors, HasSubstr("class.db is damaged"));
        }
        EXPECT_EQ(fs::file_size(file), size);
    }
    EXPECT_FALSE(fs::exists(school.workspace.root() / "copy"));
}

TEST(WebStoredClass, AFrozenPostgresqlGives503AndTheServerGoesOnAfterwards) {
    Postgres postgres;
    const ServedClass school({"--database", postgres.url(), "--jobs", "1"});
    const json queued = school.first.submit("python", sample("correct.py")).json();
    postgres.freeze();

    // More requests than the server has threads or connections. They take about ten seconds.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
    std::vector<std::future<HttpReply>> replies;
    while (replies.size() < 40) {
        replies.push_back(
            std::async(std::launch::async, [&] { return school.second.get("/api/session"); }));
    }
    for (auto& reply : replies) {
        EXPECT_EQ(reply.wait_until(deadline), std::future_status::ready);
    }
    postgres.thaw();
    for (auto& reply : replies) {
        EXPECT_EQ(reply.get().status, 503);
    }

    ASSERT_TRUE(eventually([&] { return school.first.get("/api/session").status == 200; }));
    EXPECT_EQ(school.first.result_of(queued["id"])["score"], 100);
}

TEST(WebStoredClass, TheSystemsOwnLibpqAndLibarchiveAreLoadedAtTheStart) {
    const ServedClass school({"--no-workers"});
    EXPECT_THAT(read_file(fmt::format("/proc/{}/maps", school.server.pid())),
                AllOf(HasSubstr("/libpq.so"), HasSubstr("/libarchive.so")));
}

}  // namespace
}  // namespace lookback::testing
