#include "judge/web/sign_in.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/support/crypto.hpp"

namespace lookback::web {
namespace {

constexpr std::size_t hash_digits = 32;
constexpr std::size_t cookie_name_digits = 8;
constexpr std::size_t max_links_in_cookie = 8;
constexpr std::chrono::seconds cookie_lifetime = std::chrono::days(180);

// Long enough to load the page over a poor connection.
constexpr std::chrono::minutes ticket_lifetime{5};
constexpr std::ptrdiff_t max_tickets_for_one_link = 8;

}  // namespace

// Two servers on one host need a cookie each.
LinkCookie::LinkCookie(const Request& request)
    : name_("lookback-" + digest({request.header("host")}).substr(0, cookie_name_digits)) {
    const std::string value = request.cookie(name_);
    if (value.find_first_not_of("0123456789abcdef") != value.npos) {
        return;
    }
    for (std::size_t start = 0;
         start + hash_digits <= value.size() && hashes_.size() < max_links_in_cookie;
         start += hash_digits) {
        hashes_.push_back(value.substr(start, hash_digits));
    }
}

void LinkCookie::add(const std::string& hash, const std::string& keep) {
    remove(hash);
    if (hashes_.size() == max_links_in_cookie) {
        hashes_.erase(hashes_.end() - (hashes_.back() == keep ? 2 : 1));
    }
    hashes_.insert(hashes_.begin(), hash);
}

void LinkCookie::remove(const std::string& hash) {
    std::erase(hashes_, hash);
}

std::pair<std::string, std::string> LinkCookie::header(bool over_tls) const {
    return {"Set-Cookie",
            fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name_,
                        fmt::join(hashes_, ""), hashes_.empty() ? 0 : cookie_lifetime.count(),
                        over_tls ? "; Secure" : "")};
}

void Tickets::drop_expired() {
    while (!entries_.empty() && entries_.front().expiry < std::chrono::steady_clock::now()) {
        entries_.pop_front();
    }
}

std::string Tickets::issue(const std::string& token) {
    const std::scoped_lock lock(mutex_);
    drop_expired();
    if (std::ranges::count(entries_, token, &Entry::token) == max_tickets_for_one_link) {
        entries_.erase(std::ranges::find(entries_, token, &Entry::token));
    }
    std::string ticket = random_token();
    entries_.push_back(
        {digest({ticket}), token, std::chrono::steady_clock::now() + ticket_lifetime});
    return ticket;
}

std::optional<std::string> Tickets::redeem(const std::string& ticket) {
    const std::scoped_lock lock(mutex_);
    drop_expired();
    // Comparing hashes takes a time that says nothing about any ticket.
    const auto found = std::ranges::find(entries_, digest({ticket}), &Entry::ticket_hash);
    if (found == entries_.end()) {
        return std::nullopt;
    }
    std::string token = std::move(found->token);
    entries_.erase(found);
    return token;
}

}  // namespace lookback::web
