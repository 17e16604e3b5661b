#include <fmt/core.h>

#include "generators/suite.hpp"
#include "judge/support/text.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

TEST(WebAccess, ListensOnLoopbackOnly) {
    const Workspace workspace;
    const RunningServer server(workspace);
    EXPECT_THAT(server.output(),
                ::testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/\\?token=[0-9a-f]{32}\n"));
    const std::string listening = fmt::format("0100007F:{:04X} 00000000:0000 0A", server.port());
    EXPECT_TRUE(contains(read_file("/proc/net/tcp"), listening));
}

TEST(WebAccess, EveryRequestNeedsAToken) {
    const ServedClass school;
    const ApiClient guesser{school.server.port(), std::string(32, '0')};
    for (const ApiClient& client : {school.stranger, guesser}) {
        for (const char* target : {"/", "/?token=", "/?token=0", "/scripts/main.js", "/absent",
                                   "/api/exercise", "/api/submissions/1", "/api/absent"}) {
            EXPECT_EQ(client.get(target).status, 401) << target;
        }
        EXPECT_EQ(client.submit("python", "").status, 401);
    }
    EXPECT_EQ(school.stranger.get("/api/session?token=" + school.first.token).status, 401);
}

TEST(WebAccess, TheCookieOpensThePageButNotTheApi) {
    const ServedClass school;
    const std::string cookie =
        school.stranger.get("/?token=" + school.first.token).headers.at("set-cookie");
    EXPECT_THAT(cookie, HasSubstr("; HttpOnly; SameSite=Lax"));
    EXPECT_THAT(cookie, Not(HasSubstr(school.first.token)));
    const auto status_of = [&](const char* target) {
        return school.stranger.request("GET", target, "", {{"Cookie", "a=b; " + cookie}}).status;
    };
    EXPECT_EQ(status_of("/"), 200);
    EXPECT_EQ(status_of("/scripts/main.js"), 200);
    EXPECT_EQ(status_of("/../../etc/passwd"), 404);
    EXPECT_EQ(status_of("/api/session"), 401);
    const ApiClient with_its_value{school.server.port(), cookie.substr(cookie.find('=') + 1, 32)};
    EXPECT_EQ(with_its_value.get("/api/session").status, 401);
}

TEST(WebAccess, NoTokenIsStored) {
    const ServedClass school;
    std::string stored;
    for (const auto& file : fs::directory_iterator(school.workspace.root() / "state/lookback")) {
        stored += file.is_regular_file() ? read_file(file) : "";
    }
    EXPECT_TRUE(contains(stored, "Student 1"));
    EXPECT_FALSE(contains(stored, school.first.token));
    EXPECT_FALSE(contains(stored, school.teacher.token));
}

TEST(WebAccess, AStudentSeesOnlyTheirOwnWork) {
    const ServedClass school({"--no-workers"});
    const std::string submission = path_of(school.first.submit("c", "int"));
    for (const char* ending : {"", "?wait=30", "/source"}) {
        const HttpReply reply = school.second.get(submission + ending);
        EXPECT_EQ(reply.status, 404);
        EXPECT_EQ(reply.body, school.second.get("/api/submissions/999").body);
    }
    EXPECT_EQ(school.second.get("/api/submissions").json()["submissions"].size(), 0);

    const std::string other = person_path(school.first);
    for (const std::string& target : std::vector<std::string>{
             "/api/class", "/api/class/links.csv", "/api/class/grades.csv", "/api/class/overview",
             "/api/class/code.zip", "/api/class/report.html", other + "/submissions",
             other + "/link"}) {
        EXPECT_EQ(school.second.get(target).status, 403) << target;
        EXPECT_EQ(school.teacher.get(target).status, 200) << target;
    }
    for (const std::string& target : std::vector<std::string>{
             "/api/class/rules", "/api/class/regrade", "/api/class/gradebook", other + "/link",
             other + "/extension", other + "/score", other + "/join"}) {
        EXPECT_EQ(school.second.post(target).status, 403) << target;
    }
}

TEST(WebAccess, RefusesOtherHostNamesAndOtherSites) {
    const ServedClass school;
    const auto status_with = [&](HttpHeaders headers) {
        return school.first.request("POST", "/api/hints/1", "", std::move(headers)).status;
    };
    for (const char* host : {"other.test", "localhost.other.test", "127.0.0.1.other.test:80",
                             "localhost:1@other.test", "localhost\r\nHost: localhost", ""}) {
        EXPECT_EQ(status_with({{"Host", host}}), 403) << host;
    }
    for (const char* origin : {"https://other.test", "null", "http://127.0.0.1:1"}) {
        EXPECT_EQ(status_with({{"Origin", origin}}), 403) << origin;
    }
    for (const char* site : {"cross-site", "same-site"}) {
        EXPECT_EQ(status_with({{"Sec-Fetch-Site", site}}), 403) << site;
    }
    EXPECT_EQ(school.first.get("/api/session").json()["hints"].size(), 0);

    EXPECT_EQ(status_with({{"Host", "localhost:9"}, {"Origin", "http://localhost:9"}}), 200);
    EXPECT_EQ(status_with({{"Host", "[::1]:9"}}), 200);
    const HttpHeaders from_a_mail{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Mode", "navigate"}};
    EXPECT_EQ(school.first.request("GET", "/", "", from_a_mail).status, 200);
}

TEST(WebAccess, WorksBehindATlsProxy) {
    const ServedClass school({"--public-url", "HTTPS://Judge.test:443/"});
    const HttpHeaders proxied{{"Host", "judge.test"}, {"Origin", "https://judge.test"}};
    EXPECT_EQ(school.first.request("POST", "/api/hints/1", "", proxied).status, 200);
    EXPECT_THAT(school.stranger.request("GET", "/?token=" + school.first.token, "", proxied)
                    .headers.at("set-cookie"),
                HasSubstr("; Secure"));
    EXPECT_THAT(school.teacher.get("/api/class/links.csv").body,
                HasSubstr(",https://judge.test/?token="));
    const HttpHeaders without_tls{{"Host", "judge.test"}, {"Origin", "http://judge.test"}};
    EXPECT_EQ(school.first.request("POST", "/api/hints/1", "", without_tls).status, 403);
}

TEST(WebAccess, EveryResponseCarriesAStrictPolicy) {
    const ServedClass school;
    for (const HttpReply& reply : {school.first.get("/"), school.first.get("/api/session"),
                                   school.first.get("/absent"), school.stranger.get("/")}) {
        const std::string policy = reply.headers.at("content-security-policy");
        EXPECT_THAT(policy, HasSubstr("default-src 'none'"));
        EXPECT_THAT(policy, HasSubstr("frame-ancestors 'none'"));
        EXPECT_THAT(policy, Not(HasSubstr("unsafe")));
        EXPECT_EQ(reply.headers.at("referrer-policy"), "no-referrer");
        EXPECT_EQ(reply.headers.at("cache-control"), "no-store");
        EXPECT_EQ(reply.headers.count("access-control-allow-origin"), 0);
    }
}

TEST(WebAccess, NeitherHiddenCasesNorTheSeedAreInAnyResponse) {
    const std::string seed = "the-seed-of-this-test";
    const ServedClass school({"--seed", seed});
    // Right on everything small, and then it says all that it can of its input.
    const std::string telltale = sample("correct.py") + R"(
solve = attentionWeights
def attentionWeights(query, keys):
    if len(keys) > 20 and query[0] % 1:
        print(query)
        raise ValueError(query)
    return solve(query, keys)
)";
    std::string seen = school.first.grade("python", telltale).dump();
    EXPECT_THAT(seen, HasSubstr(R"("verdict":"RE")"));
    for (const char* target : {"/", "/api/exercise", "/api/session", "/api/class",
                               "/api/class/grades.csv", "/api/class/report.html"}) {
        seen += school.teacher.get(target).body;
    }
    EXPECT_FALSE(contains(seen, seed));
    int checked = 0;
    for (const TestCase& test : make_suite(seed)) {
        for (const double entry : test.input.query) {
            if (const std::string digits = fmt::format("{}", entry); digits.size() > 14) {
                EXPECT_FALSE(contains(seen, digits)) << test.name;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 10);
}

TEST(WebAccess, AStudentSeesTimeAndMemoryOfPublicCasesOnly) {
    const ServedClass school;
    const HttpReply accepted = school.first.submit("python", sample("correct.py") + R"(
import time
solve = attentionWeights
ballast = []
def attentionWeights(query, keys):
    if len(keys) > 20 and not ballast:
        ballast.append(b'x' * (150 << 20))
        end = time.process_time() + 0.5
        while time.process_time() < end:
            pass
    return solve(query, keys)
)");
    const json students = school.first.result_of(accepted.json()["id"]);
    const json teachers = school.teacher.result_of(accepted.json()["id"]);

    EXPECT_EQ(students["verdict"], "AC");
    EXPECT_GE(teachers["memory_bytes"], 150 << 20);
    EXPECT_GE(teachers["cpu_seconds"], 0.4);
    EXPECT_LT(students["memory_bytes"], 100 << 20);
    EXPECT_LT(students["cpu_seconds"], 0.4);
}

TEST(WebAccess, ASubmissionReachesNeitherTheStateNorTheServer) {
    const ServedClass school;
    // So that "not found" below can only mean that a file is hidden.
    for (const char* name : {"class.db", "seed", "link-key"}) {
        ASSERT_TRUE(fs::exists(school.workspace.root() / "state/lookback" / name));
    }
    const std::string prying =
        fmt::format(R"(
import socket
def attentionWeights(query, keys):
    attempts = [lambda name=name: open("{}/state/lookback/" + name) for name in ("class.db", "seed", "link-key")]
    attempts += [lambda name=name: open("/proc/{}/" + name) for name in ("cmdline", "environ")]
    attempts += [lambda: socket.socket().connect(("127.0.0.1", {}))]
    for attempt in attempts:
        try:
            attempt()
            print("reached")
        except (PermissionError, FileNotFoundError):
            print("denied")
    return [1.0]
)",
                    school.workspace.root().string(), school.server.pid(), school.server.port());
    EXPECT_EQ(school.first.grade("python", prying, "run")["trials"][0]["printed"],
              "denied\ndenied\ndenied\ndenied\ndenied\ndenied\n");
}

}  // namespace
}  // namespace lookback::testing
