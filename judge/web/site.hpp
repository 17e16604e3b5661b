#pragma once

#include <optional>

#include "judge/web/first_arrivals.hpp"
#include "judge/web/http.hpp"
#include "judge/web/quotas.hpp"
#include "judge/web/served_class.hpp"
#include "judge/web/sign_in.hpp"

namespace lookback::web {

// Decides who is asking, whether they may, and which handler answers.
class Site {
public:
    explicit Site(ServedClass served) : served_(std::move(served)) {}

    Exchange route(const Request& request);

private:
    std::optional<Person> holder_of(std::string_view token_hash) const;
    Response open_link(const Request& request, const std::string& token);
    Response serve_page(const Request& request);
    Exchange redeem_ticket(const Request& request);
    Exchange route_api(const Request& request);

    ServedClass served_;
    Quotas quotas_;
    FirstArrivals first_arrivals_;
    Tickets tickets_;
};

}  // namespace lookback::web
