#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/grader.hpp"
#include "judge/web/http_server.hpp"

// This folder is `lookback serve`. A request goes from the HTTP server (http_server.hpp) to the
// site (site.hpp), which checks the link and picks a handler (api.hpp) or a file of the page
// (page/). The handlers keep facts in store/, and get grades from standings/.
namespace lookback::web {

struct ServeOptions {
    HttpSettings http;
    std::string public_url;
    std::optional<std::string> roster_file;
    bool force_roster = false;
    std::optional<std::string> database_url;
    unsigned workers = 0;
    std::vector<GradingSettings> exercises;  // at least one
};

// Prints the link, and runs the web judge until SIGINT or SIGTERM. A start that is refused changes
// nothing in the database.
void serve(const ServeOptions& options);

}  // namespace lookback::web
