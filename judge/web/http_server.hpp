#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "judge/web/http.hpp"

namespace lookback::web {

struct HttpSettings {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8080;
    std::size_t max_connections = 2048;
    // For each of: sending the headers, sending the body (for each 8 MiB), and taking the response.
    int client_timeout_seconds = 15;
};

// One thread does all the socket work and never blocks; a pool of threads runs the site.
class HttpServer {
public:
    // Listens at once. Throws InputError if it cannot.
    explicit HttpServer(const HttpSettings& settings);
    ~HttpServer();

    std::uint16_t port() const;
    bool loopback_only() const;

    // Returns on SIGINT or SIGTERM, once no call into the site is left running.
    void run(Router router);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace lookback::web
