#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/support/mean_exercise.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::testing {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

inline constexpr std::int64_t one_day = 86'400'000;

inline std::string sample(const std::string& name) {
    return read_file(source_path("solution/examples/" + name));
}

inline std::string path_of(const HttpReply& accepted) {
    return accepted.headers.at("location");
}

// A server with two students.
struct ServedClass {
    explicit ServedClass(std::vector<std::string> arguments = {})
        : server(workspace, with_roster(std::move(arguments))) {}

    std::vector<std::string> with_roster(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--roster", write_roster(workspace, 2)});
        return arguments;
    }

    Workspace workspace;
    RunningServer server;
    ApiClient teacher = server.teacher();
    ApiClient first = server.students().at(0);
    ApiClient second = server.students().at(1);
    ApiClient stranger{server.port()};
};

inline std::string person_path(const ApiClient& client) {
    return "/api/people/" + client.get("/api/session").json()["person"]["id"].dump();
}

// By the server's clock.
inline std::int64_t time_now(const ApiClient& client) {
    return client.get("/api/session").json()["now"];
}

// Posts what must be accepted.
inline json must_post(const ApiClient& client, const std::string& target, const json& body) {
    const HttpReply reply = client.post(target, body);
    EXPECT_EQ(reply.status, 200) << target << ": " << reply.body;
    return reply.json();
}

inline void expect_refusal(const HttpReply& reply, int status, const std::string& cause) {
    EXPECT_EQ(reply.status, status) << cause;
    EXPECT_THAT(reply.body, HasSubstr(cause));
}

// One member of each object of a list.
inline json column_of(const json& rows, const char* member) {
    json column = json::array();
    for (const json& row : rows) {
        column.push_back(row.at(member));
    }
    return column;
}

// One member of each student in the teacher's view.
inline json class_column(const ApiClient& teacher, const char* member) {
    return column_of(teacher.get("/api/class").json().at("students"), member);
}

inline void await_empty_queue(const ApiClient& teacher) {
    EXPECT_TRUE(eventually([&] { return teacher.get("/api/class").json()["waiting"] == 0; }));
}

}  // namespace lookback::testing
