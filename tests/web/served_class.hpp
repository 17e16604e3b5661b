#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/support/running_server.hpp"

namespace lookback::testing {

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

}  // namespace lookback::testing
