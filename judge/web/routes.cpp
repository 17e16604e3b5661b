#include "judge/web/routes.hpp"

#include <fmt/core.h>

#include <array>

namespace lookback::web {
namespace {

constexpr auto routes = std::to_array<Route>({
    {"GET", "/api/session", Access::anybody, get_session},
    {"POST", "/api/sign-out", Access::anybody, sign_out},
    {"GET", "/api/exercises", Access::anybody, get_exercises},
    {"GET", "/api/exercise", Access::anybody, get_exercise},
    {"POST", "/api/hints/#", Access::anybody, reveal_hint},
    {"GET", "/api/walkthrough", Access::anybody, get_walkthrough},
    {"POST", "/api/walkthrough", Access::anybody, unlock_walkthrough},
    {"GET", "/api/drafts", Access::anybody, get_drafts},
    {"POST", "/api/drafts", Access::anybody, save_draft, UploadKind::draft},
    {"GET", "/api/drafts/earlier", Access::anybody, get_earlier_drafts},
    {"POST", "/api/drafts/earlier", Access::anybody, set_draft_aside, UploadKind::draft},
    {"POST", "/api/source", Access::anybody, post_file, UploadKind::file},
    {"GET", "/api/submissions", Access::anybody, get_own_history},
    {"POST", "/api/submissions", Access::anybody, post_submission, std::nullopt},
    {"GET", "/api/submissions/#", Access::anybody, get_submission, UploadKind::general,
     await_submission},
    {"GET", "/api/submissions/#/source", Access::anybody, get_source},
    {"GET", "/api/class", Access::teacher, get_class},
    {"GET", "/api/class/overview", Access::teacher, get_overview},
    {"POST", "/api/class/rules", Access::teacher, set_rules},
    {"POST", "/api/class/regrade", Access::teacher, regrade},
    {"GET", "/api/class/links.csv", Access::teacher, download_links},
    {"GET", "/api/class/grades.csv", Access::teacher, download_grades},
    {"GET", "/api/class/report.html", Access::teacher, download_report},
    {"GET", "/api/class/code.zip", Access::teacher, download_code},
    {"POST", "/api/class/gradebook", Access::teacher, fill_gradebook},
    {"GET", "/api/people/#/submissions", Access::teacher, get_history},
    {"GET", "/api/people/#/link", Access::teacher, get_link},
    {"POST", "/api/people/#/link", Access::teacher, replace_link},
    {"POST", "/api/people/#/extension", Access::teacher, set_extension},
    {"POST", "/api/people/#/score", Access::teacher, set_score},
    {"POST", "/api/people/#/join", Access::teacher, join_students},
    {"POST", "/api/people/#/separate", Access::teacher, separate_students},
});

// The number in a path that fits the pattern, or 0 if the pattern has none.
std::optional<std::int64_t> match(std::string_view pattern, std::string_view path) {
    const std::size_t hole = pattern.find('#');
    if (hole == std::string_view::npos) {
        return pattern == path ? std::optional(0) : std::nullopt;
    }
    const std::string_view tail = pattern.substr(hole + 1);
    if (!path.starts_with(pattern.substr(0, hole)) || !path.substr(hole).ends_with(tail)) {
        return std::nullopt;
    }
    return whole_number(path.substr(hole, path.size() - hole - tail.size()));
}

std::string_view method_of(const Request& request) {
    return request.method == "HEAD" ? std::string_view("GET") : request.method;
}

[[noreturn]] void refuse_method(const std::string& allowed) {
    throw Refusal(Status::method_not_allowed, "Use " + allowed + " here.", {{"Allow", allowed}});
}

}  // namespace

RouteMatch find_route(const Request& request) {
    std::string allowed;
    for (const Route& route : routes) {
        if (const auto id = match(route.path, request.path())) {
            if (route.method == method_of(request)) {
                return {route, *id};
            }
            allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
        }
    }
    if (allowed.empty()) {
        throw Refusal(Status::not_found, "The API has no such path.");
    }
    refuse_method(allowed);
}

void require_method(const Request& request, const std::string& method) {
    if (method_of(request) != method) {
        refuse_method(method);
    }
}

}  // namespace lookback::web
