#include "judge/web/http.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>

#include "judge/grading/json.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::web {
namespace {

// Looks `name` up in a list such as "a=1&b=2".
std::string_view value_in(std::string_view list, char separator, std::string_view name) {
    while (!list.empty()) {
        const std::size_t end = std::min(list.find(separator), list.size());
        const std::string_view item = trimmed(list.substr(0, end));
        if (item.starts_with(name) && item.substr(name.size()).starts_with('=')) {
            return item.substr(name.size() + 1);
        }
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return {};
}

// As in a form: %XX is a byte, and + a space.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool is_escape =
            text.size() >= 3 && text.front() == '%' &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += is_escape ? static_cast<char>(byte) : text.front() == '+' ? ' ' : text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

Response error_response(Status status, std::string_view reason, Headers headers = {}) {
    return {status, "application/json", to_text({{"error", printable(reason)}}),
            std::move(headers)};
}

}  // namespace

std::string Request::header(std::string_view name) const {
    std::string joined;
    for (const auto& [field, value] : headers) {
        if (field == name) {
            joined += joined.empty() ? value : "," + value;
        }
    }
    return joined;
}

std::string_view Request::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

std::string Request::parameter(std::string_view name) const {
    const std::size_t start = std::min(path().size() + 1, target.size());
    return percent_decoded(value_in(std::string_view(target).substr(start), '&', name));
}

std::string Request::cookie(std::string_view name) const {
    return std::string(value_in(header("cookie"), ';', name));
}

std::string Request::bearer_token() const {
    constexpr std::string_view scheme = "bearer ";
    const std::string value = header("authorization");
    return ascii_lowercase(value).starts_with(scheme)
               ? std::string(trimmed(std::string_view(value).substr(scheme.size())))
               : "";
}

Response response_to_exception() {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return error_response(refusal.status, refusal.what(), refusal.headers);
    } catch (const InputError& error) {
        return error_response(Status::bad_request, error.what());
    } catch (const std::exception& fault) {
        // The details may name the database, so only the operator sees them.
        std::fprintf(stderr, "lookback: %s\n", printable(fault.what()).c_str());
        return error_response(Status::unavailable, "The judge cannot answer just now.",
                              {{"Retry-After", "1"}});
    }
}

const Headers& security_headers() {
    static const Headers headers{
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
         "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
         "frame-ancestors 'none'"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "no-referrer"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-store"},
    };
    return headers;
}

}  // namespace lookback::web
