#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "judge/web/http.hpp"

namespace lookback::web {

// The addresses at which this server is meant to be reached.
class Origins {
public:
    // Throws InputError unless `public_url` is empty or like "https://judge.example.org".
    Origins(std::string_view host, std::uint16_t port, std::string_view public_url);

    // "http://HOST:PORT", for use on this machine.
    const std::string& local() const { return local_; }

    // Where links should point: the public URL, or else wherever this request went.
    std::string for_links(const Request& request) const;

    // Whether the browser reached the server through the TLS proxy.
    bool over_tls(const Request& request) const;

    // Refuses a Host that is not ours, as after DNS rebinding, and what another site's page sends.
    void check(const Request& request) const;

private:
    bool is_ours(const std::string& name) const;

    std::string host_;
    std::string local_;
    std::string public_;  // an origin as browsers write it, or empty
    std::string public_name_;
};

}  // namespace lookback::web
