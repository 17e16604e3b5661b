#include "judge/web/origins.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::web {
namespace {

bool made_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_address(const std::string& name) {
    in6_addr address{};
    if (name.starts_with('[') && name.ends_with(']')) {
        return ::inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &address) == 1;
    }
    return ::inet_pton(AF_INET, name.c_str(), &address) == 1;
}

// "Judge.example.org:8443" gives "judge.example.org". Empty if it is no name or address.
std::string name_in(std::string_view authority) {
    const std::size_t colon = authority.rfind(':');
    if (colon != std::string_view::npos && made_of(authority.substr(colon + 1), "0123456789")) {
        authority = authority.substr(0, colon);
    }
    const std::string name = ascii_lowercase(std::string(authority));
    return is_address(name) || made_of(name, "abcdefghijklmnopqrstuvwxyz0123456789.-_") ? name : "";
}

std::string machine_name() {
    std::array<char, 256> name{};
    ::gethostname(name.data(), name.size() - 1);
    return ascii_lowercase(name.data());
}

}  // namespace

Origins::Origins(std::string_view host, std::uint16_t port, std::string_view public_url)
    : host_(ascii_lowercase(std::string(host))) {
    std::string shown = host_.find(':') == std::string::npos ? host_ : "[" + host_ + "]";
    if (host_ == "0.0.0.0" || host_ == "::") {
        shown = host_ == "::" ? "[::1]" : "127.0.0.1";
        host_ = machine_name();
    }
    local_ = fmt::format("http://{}:{}", shown, port);
    if (public_url.empty()) {
        return;
    }
    public_ = ascii_lowercase(std::string(public_url));
    const bool tls = public_.starts_with("https://");
    for (const std::string_view needless : {"/", tls ? ":443" : ":80"}) {
        if (public_.ends_with(needless)) {
            public_.resize(public_.size() - needless.size());
        }
    }
    if (tls || public_.starts_with("http://")) {
        public_name_ = name_in(public_.substr(public_.find("//") + 2));
    }
    if (public_name_.empty()) {
        throw InputError(fmt::format(
            "--public-url must be like https://judge.example.org, with no path, not \"{}\"",
            public_url));
    }
}

std::string Origins::for_links(const Request& request) const {
    return public_.empty() ? "http://" + request.header("host") : public_;
}

bool Origins::over_tls(const Request& request) const {
    return public_.starts_with("https:") && name_in(request.header("host")) == public_name_;
}

// Any IP address will do, since DNS rebinding needs a name. The port is not checked, because a
// tunnel may change it.
bool Origins::is_ours(const std::string& name) const {
    return !name.empty() &&
           (name == "localhost" || name == host_ || name == public_name_ || is_address(name));
}

void Origins::check(const Request& request) const {
    const std::string host = request.header("host");
    if (!is_ours(name_in(host))) {
        throw Refusal(Status::forbidden,
                      "This server does not answer to that host name. If it should, start it "
                      "with --public-url.");
    }
    const std::string origin = request.header("origin");
    const std::string site = request.header("sec-fetch-site");
    // Students follow their link from a mail or a course page.
    const bool follows_link = request.method == "GET" && request.path() == "/" &&
                              request.header("sec-fetch-mode") == "navigate";
    const std::string own_origin = over_tls(request) ? public_ : "http://" + host;
    if ((!origin.empty() && origin != public_ && origin != own_origin) ||
        (!site.empty() && site != "same-origin" && site != "none" && !follows_link)) {
        throw Refusal(Status::forbidden, "Requests from other sites are refused.");
    }
}

}  // namespace lookback::web
