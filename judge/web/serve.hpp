#pragma once

#include <optional>
#include <string>

#include "judge/grading/grader.hpp"
#include "judge/web/http_server.hpp"

namespace lookback::web {

struct ServeOptions {
    HttpSettings http;
    std::string public_url;
    std::optional<std::string> roster_file;
    std::optional<std::string> database_url;
    unsigned workers = 0;
    GradingSettings grading;
};

// Prints the link, and runs the web judge until SIGINT or SIGTERM.
void serve(const ServeOptions& options);

}  // namespace lookback::web
