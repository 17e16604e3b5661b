#include "judge/web/site.hpp"

#include <fmt/core.h>

#include <array>

#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"
#include "judge/web/api.hpp"
#include "judge/web/page_files.hpp"

namespace lookback::web {
namespace {

enum class Access { anybody, teacher };

struct Route {
    std::string_view method;
    std::string_view path;  // `#` stands for a number
    Access access;
    Response (*respond)(const Call&);
    void (*wait)(const Call&, Wake) = nullptr;
};

constexpr std::array routes{
    Route{"GET", "/api/session", Access::anybody, get_session},
    Route{"GET", "/api/exercise", Access::anybody, get_exercise},
    Route{"POST", "/api/hints/#", Access::anybody, reveal_hint},
    Route{"GET", "/api/walkthrough", Access::anybody, get_walkthrough},
    Route{"POST", "/api/walkthrough", Access::anybody, unlock_walkthrough},
    Route{"GET", "/api/submissions", Access::anybody, get_own_history},
    Route{"POST", "/api/submissions", Access::anybody, post_submission},
    Route{"GET", "/api/submissions/#", Access::anybody, get_submission, await_submission},
    Route{"GET", "/api/submissions/#/source", Access::anybody, get_source},
    Route{"GET", "/api/class", Access::teacher, get_class},
    Route{"GET", "/api/class/links.csv", Access::teacher, download_links},
    Route{"GET", "/api/class/grades.csv", Access::teacher, download_grades},
    Route{"GET", "/api/class/report.html", Access::teacher, download_report},
    Route{"GET", "/api/people/#/submissions", Access::teacher, get_history},
    Route{"GET", "/api/people/#/link", Access::teacher, get_link},
    Route{"POST", "/api/people/#/link", Access::teacher, replace_link},
};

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

std::pair<Route, std::int64_t> find_route(const Request& request) {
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

std::string bearer_token(const Request& request) {
    constexpr std::string_view scheme = "bearer ";
    const std::string value = request.header("authorization");
    return ascii_lowercase(value).starts_with(scheme)
               ? std::string(trimmed(std::string_view(value).substr(scheme.size())))
               : "";
}

}  // namespace

Exchange Site::route(const Request& request) {
    origins_.check(request);
    if (request.path().starts_with("/api/")) {
        return route_api(request);
    }
    if (request.body_bytes > 0) {
        throw Refusal(Status::bad_request, "Only the API takes a body.");
    }
    return {[this, request](std::string_view) { return serve_page(request); }};
}

std::optional<Person> Site::holder_of(std::string_view token_hash) {
    auto person = store_.people().find_by_hash(token_hash);
    return person && (has_class_ || person->role == Role::teacher) ? person : std::nullopt;
}

Response Site::serve_page(const Request& request) {
    // Two servers on one host need a cookie each.
    const std::string cookie = "lookback-" + digest({request.header("host")}).substr(0, 8);
    const std::string link_token(request.path() == "/" ? request.parameter("token") : "");
    const std::string token = link_token.empty() ? bearer_token(request) : link_token;
    const std::string hash = token.empty() ? request.cookie(cookie) : People::hash_of(token);
    if (!holder_of(hash)) {
        return locked_page();
    }
    if (method_of(request) != "GET") {
        refuse_method("GET");
    }
    if (!request.path().starts_with('/')) {
        throw Refusal(Status::bad_request, "The path must start with a slash.");
    }
    Response response = page_file(request);
    if (!link_token.empty()) {
        constexpr int lifetime_seconds = 180 * 24 * 3600;
        response.headers.emplace_back(
            "Set-Cookie",
            fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie, hash,
                        lifetime_seconds, origins_.over_tls(request) ? "; Secure" : ""));
    }
    return response;
}

Exchange Site::route_api(const Request& request) {
    const auto caller = holder_of(People::hash_of(bearer_token(request)));
    if (!caller) {
        throw Refusal(Status::unauthorized, "The token is missing, wrong or replaced.",
                      {{"WWW-Authenticate", "Bearer"}});
    }
    const auto [route, id] = find_route(request);
    if (route.access == Access::teacher && caller->role != Role::teacher) {
        throw Refusal(Status::forbidden, "This is for the teacher only.");
    }
    const auto call =
        std::make_shared<Call>(Call{store_, origins_, has_class_, request, *caller, id});
    Exchange exchange{.respond =
                          [call, respond = route.respond](std::string_view body) {
                              call->body = body;
                              return respond(*call);
                          },
                      .place = quotas_.admit(*caller, request.body_bytes)};
    if (route.wait != nullptr) {
        exchange.wait = [call, wait = route.wait](Wake wake) { wait(*call, std::move(wake)); };
    }
    return exchange;
}

}  // namespace lookback::web
