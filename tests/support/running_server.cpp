#include "tests/support/running_server.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/errors.hpp"
#include "tests/support/patience.hpp"

namespace lookback::testing {
namespace {

std::vector<std::string> serve_arguments(std::vector<std::string> arguments) {
    if (std::ranges::count(arguments, "--port") == 0) {
        arguments.insert(arguments.end(), {"--port", "0"});
    }
    arguments.insert(arguments.begin(), "serve");
    return arguments;
}

std::vector<std::string> tokens_in(const std::string& text) {
    constexpr std::string_view mark = "/?token=";
    std::vector<std::string> tokens;
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        at += mark.size();
        tokens.push_back(text.substr(at, text.find_first_of(",\"\r\n", at) - at));
    }
    return tokens;
}

}  // namespace

RunningServer::RunningServer(const Workspace& workspace, std::vector<std::string> arguments)
    : Background(workspace.command(serve_arguments(std::move(arguments)))) {
    eventually([&] { return output().ends_with('\n') || errors().starts_with("lookback: "); });
    const std::string link = output();
    if (link.empty()) {
        throw JudgeFault("the server did not start: " + errors());
    }
    teacher_ = {static_cast<std::uint16_t>(std::stoi(link.substr(link.rfind(':') + 1))),
                tokens_in(link).at(0)};
}

std::vector<ApiClient> RunningServer::students() const {
    std::vector<ApiClient> clients;
    for (std::string& token : tokens_in(teacher_.get("/api/class/links.csv").body)) {
        clients.push_back({port(), std::move(token)});
    }
    return clients;
}

std::string write_roster(const Workspace& workspace, std::size_t students) {
    std::string names;
    for (std::size_t number = 1; number <= students; ++number) {
        names += fmt::format("Student {}\n", number);
    }
    return workspace.write("roster.txt", names);
}

}  // namespace lookback::testing
