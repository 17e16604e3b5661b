#include <atomic>
#include <list>
#include <mutex>
#include <set>
#include <shared_mutex>

#include "judge/store/database.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/running_server.hpp"
#include "tests/workers/known_class.hpp"

namespace lookback::testing {
namespace {

constexpr std::size_t submission_count = 500;

// A class that keeps submitting, and looking at its results, while things break.
class Faults : public ::testing::Test {
protected:
    struct Receipt {
        std::int64_t id = 0;
        std::string first_result;
    };

    void start_class(const std::string& url) {
        database.emplace(url);
        arguments = {"--database", url, "--roster", write_roster(workspace, 10)};
        server.emplace(workspace, arguments);
        students = server->students();
        while (submitters.size() < 4) {
            submitters.emplace_back([this](const std::stop_token& stop) { keep_submitting(stop); });
        }
    }

    // Until that many are accepted and one is being graded, so that the next fault hits work.
    void await_midst(std::size_t count) {
        allowed = count + 40;
        ASSERT_TRUE(eventually([&] {
            return accepted >= allowed ||
                   (accepted >= count &&
                    !database->read("SELECT 1 FROM jobs WHERE worker IS NOT NULL").empty());
        }));
    }

    void kill_and_restart_server() {
        const std::lock_guard lock(connecting);
        server->end(SIGKILL);
        server.emplace(workspace, arguments);
    }

    void expect_one_right_result_each() {
        allowed = submission_count;
        ASSERT_TRUE(eventually([&] { return accepted == submission_count; }));
        submitters.clear();
        std::set<std::int64_t> ids;
        std::size_t seen_early = 0;
        for (std::size_t number = 0; number < submission_count; ++number) {
            const auto& [id, first_result] = receipts[number];
            const std::string result = student_for(number).result_of(id).dump();
            expect_known_result(Json::parse(result), number);
            ids.insert(id);
            if (!first_result.empty()) {
                ++seen_early;
                EXPECT_EQ(result, first_result);
            }
        }
        EXPECT_EQ(ids.size(), submission_count);
        EXPECT_GT(seen_early, 0U);
        // Also of those that were stored, though the answer was lost.
        EXPECT_TRUE(eventually([&] {
            return database->read("SELECT 1 FROM submissions WHERE result IS NULL").empty();
        }));
    }

    Workspace workspace;

private:
    ApiClient student_for(std::size_t number) const {
        return {server->port(), students[number % students.size()].token};
    }

    // Status 0 if the server died. It connects only while the port is the server's.
    HttpReply ask(std::size_t number, const char* method, const std::string& target,
                  const std::string& body = "") {
        try {
            std::shared_lock lock(connecting);
            const ApiClient student = student_for(number);
            HttpConnection connection(student.port);
            lock.unlock();
            connection.send(student.compose(method, target, body));
            return connection.receive();
        } catch (const JudgeFault&) {
            return {};
        }
    }

    void keep_submitting(const std::stop_token& stop) {
        std::list<std::size_t> unseen;
        for (std::size_t number = next++; number < submission_count; number = next++) {
            const std::string body = to_text({{"language", "python"},
                                              {"mode", "submit"},
                                              {"source", known_answer(number).source}});
            while (receipts[number].id == 0 && !stop.stop_requested()) {
                const HttpReply reply =
                    number < allowed ? ask(number, "POST", "/api/submissions", body) : HttpReply();
                EXPECT_THAT(reply.status, ::testing::AnyOf(0, 202, 429, 503)) << reply.body;
                if (reply.status == 202) {
                    receipts[number].id = reply.json().at("id");
                    unseen.push_back(number);
                    ++accepted;
                } else {
                    std::this_thread::sleep_for(std::chrono::milliseconds(20));
                    unseen.remove_if([&](std::size_t earlier) { return look_at(earlier); });
                }
            }
        }
    }

    bool look_at(std::size_t number) {
        Receipt& receipt = receipts[number];
        const HttpReply reply = ask(number, "GET", fmt::format("/api/submissions/{}", receipt.id));
        EXPECT_THAT(reply.status, ::testing::AnyOf(0, 200, 429, 503)) << reply.body;
        if (reply.status == 200 && reply.json().at("state") == "done") {
            receipt.first_result = reply.json().at("result").dump();
        }
        return !receipt.first_result.empty();
    }

    std::optional<Database> database;
    std::vector<std::string> arguments;
    std::shared_mutex connecting;
    std::optional<RunningServer> server;
    std::vector<ApiClient> students;
    std::vector<Receipt> receipts{submission_count};
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> allowed = 0;
    std::atomic<std::size_t> accepted = 0;
    std::vector<std::jthread> submitters;
};

TEST_F(Faults, OneServerIsKilledAgainAndAgain) {
    start_class("sqlite:" + (workspace.root() / "class.db").string());
    for (const std::size_t count : {30, 130, 230, 330, 430}) {
        await_midst(count);
        kill_and_restart_server();
    }
    expect_one_right_result_each();
}

TEST_F(Faults, TheServerAndWorkersAreKilledAndPostgresqlCrashes) {
    Postgres postgres;
    start_class(postgres.url());
    const Workspace elsewhere;
    std::list<Background> workers;
    const auto replace_oldest_worker = [&] {
        if (!workers.empty()) {
            workers.pop_front();
        }
        while (workers.size() < 2) {
            workers.emplace_back(
                elsewhere.command({"worker", "--database", postgres.url(), "--jobs", "2"}));
        }
    };
    replace_oldest_worker();
    for (const std::size_t count : {30, 180, 330}) {
        await_midst(count);
        replace_oldest_worker();
        await_midst(count + 50);
        kill_and_restart_server();
        await_midst(count + 100);
        if (count > 30) {
            postgres.crash();
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
            postgres.start();
        }
    }
    expect_one_right_result_each();
}

}  // namespace
}  // namespace lookback::testing
