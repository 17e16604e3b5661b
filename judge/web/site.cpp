#include "judge/web/site.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>

#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/support/text.hpp"
#include "judge/web/page_files.hpp"
#include "judge/web/routes.hpp"

namespace lookback::web {
namespace {

// A ticket is the only body that is read before a token has been checked.
constexpr std::size_t max_ticket_body_bytes = 256;

// What the locked page itself needs.
bool is_public(std::string_view path) {
    return path.starts_with("/styles/") || path == "/icon.svg" || path == "/scripts/locked.js";
}

[[noreturn]] void refuse_token(const std::string& reason) {
    throw Refusal(Status::unauthorized, reason, {{"WWW-Authenticate", "Bearer"}});
}

void require_body_size(const Request& request) {
    const bool is_archive =
        request.path() == "/api/source" && is_archive_name(request.parameter("name"));
    if (is_archive && request.body_bytes > max_archive_bytes) {
        throw Refusal(
            Status::too_large,
            fmt::format("An archive may be {} MiB at most. Leave out data, checkpoints and .git.",
                        max_archive_bytes >> 20));
    }
    if (!is_archive && request.body_bytes > max_body_bytes) {
        throw Refusal(Status::too_large,
                      fmt::format("A request may be {} MiB at most.", max_body_bytes >> 20));
    }
}

// Reading a large class takes hundreds of megabytes. The C library would keep that much for each
// thread that has ever done it, so it is told to give back what a slow request has freed.
Response respond_and_release_memory(const Route& route, const Call& call) {
    constexpr std::chrono::milliseconds slow{50};
    const auto start = std::chrono::steady_clock::now();
    Response response = route.respond(call);
    if (route.access == Access::teacher && std::chrono::steady_clock::now() - start > slow) {
        ::malloc_trim(0);
    }
    return response;
}

}  // namespace

Exchange Site::route(const Request& request) {
    require_body_size(request);
    served_.origins.check(request);
    if (request.path() == "/api/ticket") {
        return redeem_ticket(request);
    }
    if (request.path().starts_with("/api/")) {
        return route_api(request);
    }
    if (request.body_bytes > 0) {
        throw Refusal(Status::bad_request, "Only the API takes a body.");
    }
    return {[this, request](std::string_view) { return serve_page(request); }};
}

std::optional<Person> Site::holder_of(std::string_view token_hash) const {
    auto person = served_.store.people().find_by_hash(token_hash);
    return person && (served_.has_roster || person->role == Role::teacher) ? person : std::nullopt;
}

Response Site::open_link(const Request& request, const std::string& token) {
    if (!holder_of(People::hash_of(token))) {
        return locked_page();
    }
    require_method(request, "GET");
    LinkCookie cookie(request);
    // A teacher who opens many students' links must not push their own out of the cookie.
    const auto teachers = std::ranges::find_if(cookie.hashes(), [&](const std::string& hash) {
        return holder_of(hash).value_or(Person()).role == Role::teacher;
    });
    cookie.add(People::hash_of(token),
               std::string(teachers == cookie.hashes().end() ? "" : *teachers));
    const bool is_browser = contains(request.header("accept"), "text/html");
    Response response = is_browser ? Response{Status::see_other,
                                              "text/plain",
                                              "",
                                              {{"Location", "/?ticket=" + tickets_.issue(token)}}}
                                   : page_file(request);
    response.headers.push_back(cookie.header(served_.origins.over_tls(request)));
    return response;
}

Response Site::serve_page(const Request& request) {
    if (const std::string token = request.parameter("token");
        request.path() == "/" && !token.empty()) {
        return open_link(request, token);
    }
    const std::string bearer = request.bearer_token();
    const auto hashes =
        bearer.empty() ? LinkCookie(request).hashes() : std::vector{People::hash_of(bearer)};
    const auto is_valid = [&](const std::string& hash) { return holder_of(hash).has_value(); };
    if (!is_public(request.path()) && std::ranges::none_of(hashes, is_valid)) {
        return locked_page();
    }
    require_method(request, "GET");
    if (!request.path().starts_with('/')) {
        throw Refusal(Status::bad_request, "The path must start with a slash.");
    }
    Response response = page_file(request);
    // Chromium keeps a link in its history unless its redirect ends in an error status. So the page
    // is sent with 401, which browsers show all the same.
    if (request.path() == "/" && !request.parameter("ticket").empty()) {
        response.status = Status::unauthorized;
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    }
    return response;
}

Exchange Site::redeem_ticket(const Request& request) {
    require_method(request, "POST");
    if (request.body_bytes > max_ticket_body_bytes) {
        throw Refusal(Status::too_large, "That is too long for a ticket.");
    }
    return {[this](std::string_view body) {
        const auto token = tickets_.redeem(text_member(parse_body(body), "ticket"));
        if (!token) {
            refuse_token("This address has been used. Open your private link again.");
        }
        return json_response({{"token", *token}});
    }};
}

Exchange Site::route_api(const Request& request) {
    const auto caller = holder_of(People::hash_of(request.bearer_token()));
    if (!caller) {
        refuse_token("The token is missing, wrong or replaced.");
    }
    const auto [route, id] = find_route(request);
    if (route.access == Access::teacher && caller->role != Role::teacher) {
        throw Refusal(Status::forbidden, "This is for the teacher only.");
    }
    const auto call = std::make_shared<Call>(
        Call{served_, served_.store, quotas_, first_arrivals_, request, *caller, id});
    Exchange exchange{.respond =
                          [call, &route = route](std::string_view body) {
                              call->body = body;
                              return respond_and_release_memory(route, *call);
                          },
                      .place = quotas_.admit(*caller, request.body_bytes)};
    if (route.upload) {
        quotas_.charge(*caller, *route.upload, request.body_bytes);
    }
    if (route.wait != nullptr) {
        exchange.wait = [call, wait = route.wait](Wake wake) { wait(*call, std::move(wake)); };
    }
    return exchange;
}

}  // namespace lookback::web
