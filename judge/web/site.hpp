#pragma once

#include <optional>

#include "judge/store/store.hpp"
#include "judge/web/http.hpp"
#include "judge/web/origins.hpp"
#include "judge/web/quotas.hpp"

namespace lookback::web {

// Decides who is asking, whether they may, and which handler answers.
//
// The API takes a token in the Authorization header and nowhere else, which no other site can make
// a browser send. A browser cannot add that header when it loads the page's own files, so opening
// a link also sets a cookie. Browsers give cookies to every port of a host; this one therefore
// holds only the token's hash, and opens only those files.
class Site {
public:
    // Without a class, only the teacher's link works.
    Site(Store& store, Origins origins, bool has_class)
        : store_(store), origins_(std::move(origins)), has_class_(has_class) {}

    Exchange route(const Request& request);

private:
    std::optional<Person> holder_of(std::string_view token_hash);
    Response serve_page(const Request& request);
    Exchange route_api(const Request& request);

    Store& store_;
    Origins origins_;
    bool has_class_;
    Quotas quotas_;
};

}  // namespace lookback::web
