#pragma once

#include <chrono>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/web/http.hpp"

// How a browser gets from a link to the page.
//
// The API takes a token in the Authorization header and nowhere else, which no other site can make
// a browser send. A browser cannot add that header when it loads the page's own files, so opening
// a link also sets a cookie. Browsers give cookies to every port of a host; this one therefore
// holds only hashes of tokens, and opens only those files.
namespace lookback::web {

// The cookie. It holds the last few links that the browser opened, so that replacing one of them,
// or signing it out, leaves the tabs of the others working.
class LinkCookie {
public:
    explicit LinkCookie(const Request& request);

    // Newest first.
    const std::vector<std::string>& hashes() const { return hashes_; }

    // When the cookie is full, the oldest goes that is not `keep`.
    void add(const std::string& hash, const std::string& keep);
    void remove(const std::string& hash);

    std::pair<std::string, std::string> header(bool over_tls) const;

private:
    std::string name_;
    std::vector<std::string> hashes_;
};

// A link is a password, and a browser's history would offer it to the next user of a shared
// computer. So a link redirects to an address with a ticket, which the page trades for the token.
// A ticket works once, and only for a short time.
class Tickets {
public:
    std::string issue(const std::string& token);
    std::optional<std::string> redeem(const std::string& ticket);

private:
    struct Entry {
        std::string ticket_hash;
        std::string token;
        std::chrono::steady_clock::time_point expiry;
    };

    void drop_expired();

    std::mutex mutex_;
    std::list<Entry> entries_;  // oldest first
};

}  // namespace lookback::web
