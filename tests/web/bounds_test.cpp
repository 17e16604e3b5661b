#include <sys/resource.h>

#include <future>
#include <list>

#include "tests/support/patience.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

constexpr std::chrono::seconds long_enough(60);
constexpr std::size_t one_mebibyte = 1 << 20;

HttpReply reply_to(const ServedClass& school, std::string_view bytes) {
    HttpConnection connection(school.server.port());
    connection.send(bytes);
    return connection.receive();
}

void expect_too_many(const HttpReply& reply) {
    ASSERT_EQ(reply.status, 429);
    EXPECT_GE(std::stoi(reply.headers.at("retry-after")), 1);
}

TEST(WebBounds, SourcesBodiesAndHeadersHaveALimit) {
    const ServedClass school({"--no-workers"});
    // Each of these bytes takes six in JSON.
    EXPECT_EQ(school.first.submit("c", std::string(one_mebibyte, '\1')).status, 202);
    EXPECT_EQ(school.first.submit("c", std::string(one_mebibyte + 1, ' ')).status, 413);
    EXPECT_EQ(school.first.submit("c", std::string(20 * one_mebibyte, ' ')).status, 413);
    const auto status_with = [&](HttpHeaders headers) {
        return school.first.request("POST", "/api/submissions", "", std::move(headers)).status;
    };
    EXPECT_EQ(status_with({{"Content-Length", "99999999999"}}), 413);
    EXPECT_EQ(status_with({{"Transfer-Encoding", "chunked"}}), 411);
    EXPECT_EQ(status_with({{"Padding", std::string(100'000, 'x')}}), 431);
    EXPECT_EQ(status_with({{"Content-Length", "-1"}}), 400);
    EXPECT_EQ(reply_to(school, "hello there\r\n\r\n").status, 400);
}

// `start`, and then `item` until the body is as large as a request may be.
std::string largest_body(std::string start, std::string_view item) {
    while (start.size() + item.size() < 8 * one_mebibyte) {
        start += item;
    }
    return start + "x";
}

TEST(WebBounds, BodiesThatWouldFillTheMemoryAreRefusedWhileTheyAreParsed) {
    const ServedClass school({"--no-workers"});
    const rlimit cap{1024 * one_mebibyte, 1024 * one_mebibyte};
    ASSERT_EQ(::prlimit(school.server.pid(), RLIMIT_DATA, &cap, nullptr), 0);
    for (const char* target : {"/api/submissions", "/api/source?name=work.ipynb"}) {
        for (const char* item : {"\"\",", "[],", "{},", "\n"}) {
            const std::string body = largest_body(R"({"inputs": [)", item);
            std::vector<std::future<HttpReply>> replies;
            while (replies.size() < 8) {
                replies.push_back(std::async(std::launch::async, [&] {
                    return school.teacher.request("POST", target, body);
                }));
            }
            for (auto& reply : replies) {
                EXPECT_EQ(reply.get().status, 400) << target << " with " << item;
            }
        }
    }
    expect_refusal(
        school.first.request("POST", "/api/submissions", largest_body(R"({"inputs": [)", "0,")),
        400, "numbers");
    EXPECT_LT(memory_figure_of(school.server.pid(), "VmHWM"), 400 * 1024);
}

TEST(WebBounds, OneStudentNeverHoldsEveryWorker) {
    const ServedClass school({"--jobs", "2"});
    const std::string sleeper = sample("correct.py") + R"(
import time
solve = attentionWeights
def attentionWeights(query, keys):
    time.sleep(1.8)
    return solve(query, keys)
)";
    for (int count = 0; count < 4; ++count) {
        ASSERT_EQ(school.first.submit("python", sleeper).status, 202);
    }
    const auto sleepers_in = [&](const char* state) {
        const json states =
            column_of(school.first.get("/api/submissions").json()["submissions"], "state");
        return std::count(states.begin(), states.end(), state);
    };
    ASSERT_TRUE(eventually([&] { return sleepers_in("running") > 0; }));

    EXPECT_EQ(school.second.grade("python", sample("correct.py"), "run")["verdict"], "AC");
    EXPECT_LE(sleepers_in("running"), 1);
    EXPECT_GE(sleepers_in("queued"), 2);
}

TEST(WebBounds, ABodyIsAskedForOnlyWithAToken) {
    const ServedClass school;
    const std::string body = R"({"confirm": true})";
    const HttpHeaders asking{{"Content-Length", std::to_string(body.size())},
                             {"Expect", "100-continue"}};
    EXPECT_EQ(school.stranger.request("POST", "/api/walkthrough", "", asking).status, 401);

    HttpConnection connection(school.server.port());
    connection.send(school.first.compose("POST", "/api/walkthrough", "", asking));
    EXPECT_EQ(connection.receive().status, 100);
    connection.send(body);
    EXPECT_EQ(connection.receive().status, 200);
}

TEST(WebBounds, AConnectionIsReusedButARefusedBodyIsNeverARequest) {
    const ServedClass school;
    const std::string inner = school.first.compose("POST", "/api/hints/1");
    HttpConnection connection(school.server.port());
    connection.send(school.first.compose("GET", "/api/session") +
                    school.first.compose("DELETE", "/api/session") +
                    school.stranger.compose("POST", "/api/submissions", inner));
    for (const int status : {200, 405, 401}) {
        EXPECT_EQ(connection.receive().status, status);
    }
    EXPECT_TRUE(connection.hangs_up_within(long_enough));
    EXPECT_EQ(school.first.get("/api/session").json()["hints"].size(), 0);
}

TEST(WebBounds, SlowClientsAreDropped) {
    const ServedClass school({"--client-timeout", "2"});
    const HttpConnection silent(school.server.port());
    const HttpConnection slow_headers(school.server.port());
    const HttpConnection slow_body(school.server.port());
    slow_headers.send("GET /");
    slow_body.send(
        school.first.compose("POST", "/api/submissions", "", {{"Content-Length", "9999"}}));

    // A byte now and then buys no time.
    const auto dropped_while_trickling = [](const HttpConnection& connection) {
        if (connection.hangs_up_within(std::chrono::milliseconds(50))) {
            return true;
        }
        connection.send("a");
        return false;
    };
    EXPECT_TRUE(eventually(
        [&] {
            const bool headers_dropped = dropped_while_trickling(slow_headers);
            return dropped_while_trickling(slow_body) && headers_dropped;
        },
        long_enough));
    EXPECT_TRUE(silent.hangs_up_within(long_enough));
}

TEST(WebBounds, IdleConnectionsGiveWayToWorkingOnes) {
    const ServedClass school(
        {"--max-connections", "20", "--client-timeout", "600", "--no-workers"});
    const std::string submission = path_of(school.first.submit("c", "int"));
    HttpConnection uploading(school.server.port());
    uploading.send(school.first.compose("POST", "/api/hints/1", "",
                                        {{"Content-Length", "2"}, {"Expect", "100-continue"}}));
    ASSERT_EQ(uploading.receive().status, 100);

    std::list<HttpConnection> idle;
    for (int count = 0; count < 200; ++count) {
        idle.emplace_back(school.server.port());
    }

    EXPECT_EQ(school.first.get(submission).status, 200);
    EXPECT_TRUE(eventually([&] {
        return std::ranges::count_if(idle, [](const HttpConnection& connection) {
                   return !connection.hangs_up_within({});
               }) < 20;
    }));
    uploading.send("{}");
    EXPECT_EQ(uploading.receive().status, 200);
}

TEST(WebBounds, OneStudentsPendingSubmissionsAreBounded) {
    const ServedClass school({"--no-workers"});
    for (int count = 0; count < 4; ++count) {
        EXPECT_EQ(school.first.submit("c", "int").status, 202);
    }
    expect_too_many(school.first.submit("c", "int"));
    EXPECT_EQ(school.second.submit("c", "int").status, 202);
}

TEST(WebBounds, OneStudentsOpenRequestsAreBounded) {
    const ServedClass school({"--client-timeout", "600"});
    std::list<HttpConnection> open;
    for (int count = 0; count < 16; ++count) {
        open.emplace_back(school.server.port())
            .send(school.first.compose("POST", "/api/hints/1", "",
                                       {{"Content-Length", "2"}, {"Expect", "100-continue"}}));
        ASSERT_EQ(open.back().receive().status, 100);
    }
    expect_too_many(school.first.get("/api/session"));
    EXPECT_EQ(school.second.get("/api/session").status, 200);
    open.clear();
    EXPECT_TRUE(eventually([&] { return school.first.get("/api/session").status == 200; }));
}

TEST(WebBounds, OneStudentsUploadsAreBounded) {
    const ServedClass school;
    const std::string body(8 * one_mebibyte, ' ');
    for (int count = 0; count < 8; ++count) {
        EXPECT_EQ(school.first.request("POST", "/api/hints/1", body).status, 200);
    }
    expect_too_many(school.first.request("POST", "/api/hints/1", body));
    EXPECT_EQ(school.first.get("/api/session").status, 200);
    EXPECT_EQ(school.second.request("POST", "/api/hints/1", body).status, 200);
}

TEST(WebBounds, SavingDraftsNeverUsesUpTheQuotaForSubmitting) {
    const ServedClass school({"--no-workers"});
    const std::string body(8 * one_mebibyte, '[');
    for (int count = 0; count < 8; ++count) {
        EXPECT_EQ(school.first.request("POST", "/api/drafts", body).status, 400);
    }
    expect_too_many(school.first.request("POST", "/api/drafts", body));
    EXPECT_EQ(school.first.request("POST", "/api/hints/1", body).status, 200);
}

TEST(WebBounds, OneStudentsBacklogDoesNotHoldUpAnother) {
    ServedClass school({"--no-workers"});
    std::string last;
    for (int count = 0; count < 4; ++count) {
        last = path_of(school.first.submit("python", sample("endless_loop.py")));
    }
    const int other = school.second.submit("python", sample("correct.py")).json()["id"];
    school.server.end();

    const RunningServer server(school.workspace, school.with_roster({"--jobs", "1"}));

    EXPECT_EQ(server.teacher().result_of(other)["verdict"], "AC");
    EXPECT_NE(server.teacher().get(last).json()["state"], "done");
}

}  // namespace
}  // namespace lookback::testing
