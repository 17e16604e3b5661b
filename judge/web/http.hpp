#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What passes between the HTTP server and the site. Neither knows more of the other.
namespace lookback::web {

enum class Status {
    ok = 200,
    accepted = 202,
    see_other = 303,
    not_modified = 304,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    conflict = 409,
    length_required = 411,
    too_large = 413,
    too_many = 429,
    headers_too_large = 431,
    unavailable = 503,
};

// Room for the largest source with every byte escaped, or for the largest case.
inline constexpr std::size_t max_body_bytes = std::size_t{8} << 20;
// Only an uploaded archive may be larger.
inline constexpr std::size_t max_archive_bytes = std::size_t{64} << 20;

using Headers = std::vector<std::pair<std::string, std::string>>;

// A request up to its body, which is read only if the site admits the request.
struct Request {
    std::string method;
    std::string target;
    Headers headers;  // names in lower case
    std::size_t body_bytes = 0;
    std::chrono::system_clock::time_point arrived_at;  // of its headers, before any wait

    // Empty if absent. The values of a repeated header are joined by commas.
    std::string header(std::string_view name) const;
    std::string_view path() const;
    // From the query string, decoded. Empty if absent.
    std::string parameter(std::string_view name) const;
    std::string cookie(std::string_view name) const;
    // From the Authorization header. Empty if absent.
    std::string bearer_token() const;
};

struct Response {
    Status status = Status::ok;
    std::string content_type;
    std::string body;
    Headers headers;
};

// Thrown to answer with an error. Its text is shown to the client.
struct Refusal : std::runtime_error {
    Refusal(Status status, const std::string& reason, Headers headers = {})
        : std::runtime_error(reason), status(status), headers(std::move(headers)) {}

    Status status;
    Headers headers;
};

using Wake = std::function<void()>;

// What is left to do for an admitted request.
struct Exchange {
    std::function<Response(std::string_view body)> respond;
    // If set, `respond` is put off until this has had its argument called, from any thread.
    std::function<void(Wake)> wait;
    // Held until the response is sent. A connection that has one is never dropped to make room.
    std::shared_ptr<void> place;
};

// Like the functions of an Exchange, it may block and throw, and runs on many threads at once.
using Router = std::function<Exchange(const Request&)>;

// The answer to the exception that is being handled.
Response response_to_exception();

// What every response carries.
const Headers& security_headers();

}  // namespace lookback::web
