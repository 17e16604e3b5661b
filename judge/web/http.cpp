#include "judge/web/http.hpp"

#include <algorithm>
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

std::string_view Request::parameter(std::string_view name) const {
    const std::size_t start = std::min(path().size() + 1, target.size());
    return value_in(std::string_view(target).substr(start), '&', name);
}

std::string Request::cookie(std::string_view name) const {
    return std::string(value_in(header("cookie"), ';', name));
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
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "no-referrer"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-store"},
    };
    return headers;
}

}  // namespace lookback::web
