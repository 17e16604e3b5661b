#include "judge/support/text.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

TEST(WebStudent, GetsTheResultThatGradeGives) {
    const Workspace workspace;
    const RunningServer server(workspace);
    workspace.write("solution.js", sample("overflow.js"));

    json online = server.teacher().grade("javascript", sample("overflow.js"));
    json offline =
        json::parse(workspace.run({"grade", "solution.js", "--json"}).output)["submissions"][0];

    EXPECT_EQ(online["score"], 60);
    EXPECT_EQ(online["diagnosis"], "overflow");
    for (const char* differs :
         {"student", "cpu_seconds", "memory_bytes", "public_cpu_seconds", "public_memory_bytes"}) {
        online.erase(differs);
        offline.erase(differs);
    }
    EXPECT_EQ(online, offline);
}

TEST(WebStudent, RunShowsTheExamplesTheirOwnInputAndTheirPrints) {
    const ServedClass school;
    const HttpReply accepted = school.first.post(
        "/api/submissions",
        {{"language", "python"},
         {"mode", "run"},
         {"source", "def attentionWeights(q, k):\n print('saw', len(k))\n return [.5, .5]"},
         {"inputs", json::parse(R"([{"query": [7], "keys": [[1], [1], [1], [1]]}])")}});

    const json result = school.first.result_of(accepted.json()["id"]);

    EXPECT_EQ(result["score"], nullptr);
    ASSERT_EQ(result["trials"].size(), 4);
    EXPECT_EQ(result["trials"][1]["verdict"], "AC");
    EXPECT_EQ(result["trials"][3]["expected"], json({.25, .25, .25, .25}));
    EXPECT_EQ(result["trials"][3]["got"], json({.5, .5}));
    EXPECT_EQ(column_of(result["trials"], "printed"),
              json({"saw 3\n", "saw 2\n", "saw 2\n", "saw 4\n"}));
}

TEST(WebStudent, AResultHasWhatTheFilePrintedAndANoteOnAFailedAssert) {
    const ServedClass school;
    const std::string code = sample("correct.py") + "print('loaded')\nassert 1 == 2, 'my check'\n";
    for (const char* mode : {"run", "submit"}) {
        const json result = school.first.grade("python", code, mode);
        EXPECT_EQ(result["verdict"], "AC");
        EXPECT_EQ(result["printed"], "loaded\n");
        EXPECT_THAT(result["notes"].dump(), HasSubstr("AssertionError: my check"));
    }
}

TEST(WebStudent, ARepeatedRequestCountsOnce) {
    const ServedClass school({"--no-workers"});
    json body{{"language", "c"}, {"source", "int"}, {"mode", "submit"}, {"request_id", "a-1"}};
    const json first = school.first.post("/api/submissions", body).json();
    EXPECT_EQ(school.first.post("/api/submissions", body).json(), first);
    EXPECT_EQ(column_of(school.first.get("/api/submissions").json()["submissions"], "request_id"),
              json::array({"a-1"}));
    body["request_id"] = "a 1";
    expect_refusal(school.first.post("/api/submissions", body), 400, "request_id");
}

TEST(WebStudent, EveryStarterRunsAndIsOnlyWrong) {
    const ServedClass school;
    const json starters = school.first.get("/api/exercise").json()["starter_code"];
    ASSERT_EQ(starters.size(), 7);
    for (const auto& [language, source] : starters.items()) {
        const json result = school.first.grade(language, source.get<std::string>(), "run");
        EXPECT_EQ(result["verdict"], "WA") << language << result["message"];
        EXPECT_EQ(result["form"], language == "c" ? "program" : "function");
    }
}

TEST(WebStudent, TheStatementHasItsFactsFilledIn) {
    const ServedClass school;
    const std::string statement = school.first.get("/api/exercise").json()["statement"];
    for (const char* fact : {"1 ≤ n ≤ 1000", "1 ≤ d ≤ 256", "<code>0.000001</code>", "4, 0 and 2",
                             "weights = [0.665241, 0.0900306, 0.244728]", "[1, 1.95318e-31]"}) {
        EXPECT_THAT(statement, HasSubstr(fact));
    }
    EXPECT_THAT(statement, Not(HasSubstr("{{")));
}

TEST(WebStudent, HintsComeOneAtATime) {
    const ServedClass school;
    const auto shown = [](const ApiClient& client) {
        return client.get("/api/session").json()["hints"].size();
    };
    EXPECT_EQ(school.first.post("/api/hints/2").status, 409);
    EXPECT_EQ(shown(school.first), 0);
    for (const int hint : {1, 1, 2, 3, 4}) {
        EXPECT_EQ(school.first.post("/api/hints/" + std::to_string(hint)).json()["hints"].size(),
                  hint);
    }
    EXPECT_EQ(school.first.post("/api/hints/5").status, 404);
    EXPECT_EQ(school.first.post("/api/hints/0").status, 404);
    EXPECT_EQ(shown(school.first), 4);
    EXPECT_EQ(shown(school.second), 0);
}

TEST(WebStudent, TheWalkthroughOpensOnAFullPassOrOnRequest) {
    const ServedClass school;
    school.first.grade("python", sample("correct.py"), "run");
    school.first.grade("python", sample("overflow.py"));
    EXPECT_EQ(school.first.get("/api/walkthrough").status, 403);
    school.first.grade("python", sample("correct.py"));
    const std::string html = school.first.get("/api/walkthrough").json()["html"];
    for (const char* name : {"correct.py", "correct.js"}) {
        const std::string file = sample(name);
        EXPECT_THAT(html, HasSubstr(replaced(file.substr(file.find('\n') + 1), ">", "&gt;")));
    }
    EXPECT_THAT(html, Not(HasSubstr("expect:")));

    EXPECT_EQ(school.second.post("/api/walkthrough").status, 400);
    EXPECT_EQ(school.second.get("/api/walkthrough").status, 403);
    EXPECT_EQ(school.second.post("/api/walkthrough", {{"confirm", true}}).status, 200);
    EXPECT_EQ(school.second.get("/api/walkthrough").status, 200);

    const json students = school.teacher.get("/api/class").json()["students"];
    EXPECT_EQ(students[0]["walkthrough"], "passed");
    EXPECT_EQ(students[1]["walkthrough"], "asked");
}

TEST(WebStudent, ALongPollWaitsAndQueuedWorkOutlivesTheServer) {
    const Workspace workspace;
    RunningServer idle(workspace, {"--no-workers"});
    const HttpReply accepted = idle.teacher().submit("python", sample("correct.py"));
    const auto start = std::chrono::steady_clock::now();
    const json waiting = idle.teacher().get(path_of(accepted) + "?wait=1").json();
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(1));
    EXPECT_EQ(waiting["state"], "queued");
    EXPECT_EQ(waiting["result"], nullptr);

    HttpConnection open_poll(idle.port());
    open_poll.send(idle.teacher().compose("GET", path_of(accepted) + "?wait=30"));
    EXPECT_FALSE(open_poll.hangs_up_within(std::chrono::milliseconds(100)));
    EXPECT_EQ(idle.end(SIGTERM), 0);

    const RunningServer working(workspace);
    EXPECT_EQ(working.teacher().token, idle.teacher().token);
    EXPECT_EQ(working.teacher().result_of(accepted.json()["id"])["score"], 100);
}

TEST(WebStudent, ABadSubmissionIsToldWhyAndNotStored) {
    const ServedClass school({"--no-workers"});
    const std::string run = R"({"language": "c", "source": "", "mode": "run", "inputs": )";
    std::string members = "{";
    for (int member = 0; member < 100'000; ++member) {
        members += "\"" + std::to_string(member) + "\": 0,";
    }
    const std::vector<std::pair<std::string, std::string>> causes{
        {"", "JSON object"},
        {"[]", "JSON object"},
        {"{\"source\": \"\xff\"}", "UTF-8"},
        {std::string(1'000'000, '['), "nested too deeply"},
        {members, "too many members"},
        {R"({"language": "c", "source": ""})", "\"mode\""},
        {R"({"language": "c", "source": "", "mode": "test"})", "\"mode\""},
        {R"({"language": "executable", "source": "", "mode": "run"})", "\"language\""},
        {R"({"language": "c", "source": 1, "mode": "run"})", "\"source\""},
        {run + "7}", "\"inputs\""},
        {run + R"([{"query": ["1"], "keys": [[1]]}]})", "list of numbers"},
        {run + R"([{"query": [1], "keys": [[1, 2]]}]})", "as many entries"},
        {run + R"([{"query": [1001], "keys": [[1]]}]})", "1000"},
        {run + R"([{"query": [1], "keys": []}]})", "keys"},
    };
    for (const auto& [body, cause] : causes) {
        const HttpReply reply = school.first.request("POST", "/api/submissions", body);
        EXPECT_EQ(reply.status, 400) << cause;
        EXPECT_THAT(reply.json().value("error", ""), HasSubstr(cause));
    }
    EXPECT_EQ(school.first.get("/api/submissions").json()["submissions"], json::array());
}

}  // namespace
}  // namespace lookback::testing
