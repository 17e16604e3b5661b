#pragma once

#include <cstdint>
#include <string_view>

#include "judge/web/api.hpp"
#include "judge/web/quotas.hpp"

namespace lookback::web {

enum class Access { anybody, teacher };

struct Route {
    std::string_view method;
    std::string_view path;  // `#` stands for a number
    Access access;
    Response (*respond)(const Call&);
    // Empty if only the body tells which, so that the handler must charge for it.
    std::optional<UploadKind> upload = UploadKind::general;
    void (*wait)(const Call&, Wake) = nullptr;
};

struct RouteMatch {
    const Route& route;
    std::int64_t id;  // the number in the path, or 0
};

// Refuses a path that the API does not have, or another method.
RouteMatch find_route(const Request& request);

// Refuses any other method. GET stands for HEAD too.
void require_method(const Request& request, const std::string& method);

}  // namespace lookback::web
