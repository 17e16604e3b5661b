#pragma once

#include "judge/web/http.hpp"

namespace lookback::web {

// The embedded file at the request's path. Throws a Refusal if there is none.
Response page_file(const Request& request);

// What a browser without a valid link is shown.
Response locked_page();

}  // namespace lookback::web
