#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "judge/support/descriptor.hpp"

// A small HTTP client for servers on 127.0.0.1. A refused or broken connection throws JudgeFault.
namespace lookback::testing {

using HttpHeaders = std::map<std::string, std::string>;

struct HttpReply {
    int status = 0;
    HttpHeaders headers;  // names in lower case
    std::string body;

    nlohmann::json json() const { return nlohmann::json::parse(body); }
};

// It sends whatever it is given, so that tests can be slow or wrong on purpose.
class HttpConnection {
public:
    explicit HttpConnection(std::uint16_t port);

    void send(std::string_view bytes) const;
    HttpReply receive();

    // Whether the server hangs up within `patience`, without sending anything more.
    bool hangs_up_within(std::chrono::milliseconds patience) const;

private:
    void read_more();

    Descriptor socket_;
    std::string unread_;
};

// Somebody's view of the API. Each request has a connection of its own.
struct ApiClient {
    std::uint16_t port = 0;
    std::string token;     // if empty, none is sent
    std::string exercise;  // if empty, none is named

    // The same person, with every request naming that exercise.
    ApiClient on(std::string name) const { return {port, token, std::move(name)}; }

    // The request as bytes. `headers` add to, or replace, Host, Authorization and Content-Length.
    std::string compose(std::string_view method, std::string_view target,
                        std::string_view body = {}, HttpHeaders headers = {}) const;
    HttpReply request(std::string_view method, std::string_view target, std::string_view body = {},
                      HttpHeaders headers = {}) const;

    HttpReply get(std::string_view target) const { return request("GET", target); }
    HttpReply post(std::string_view target,
                   const nlohmann::json& body = nlohmann::json::object()) const {
        return request("POST", target, body.dump());
    }

    HttpReply submit(std::string_view language, std::string_view source,
                     std::string_view mode = "submit") const;
    // Waits until the submission is done, and gives its `result`.
    nlohmann::json result_of(std::int64_t id) const;
    // Both of the above. Throws unless the submission is accepted for grading.
    nlohmann::json grade(std::string_view language, std::string_view source,
                         std::string_view mode = "submit") const;
};

}  // namespace lookback::testing
