#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <kainjow/mustache.hpp>
#include <string_view>

#include "judge/support/text.hpp"

// The data that the templates in assets/ show. Mustache escapes it unless told not to.
namespace lookback {

using View = kainjow::mustache::data;

// An empty text is false, so that a template can leave out what surrounds it.
inline View view_of(std::initializer_list<std::pair<const char*, std::string_view>> texts) {
    View view;
    for (const auto& [name, text] : texts) {
        view.set(name, text.empty() ? View(false) : View(printable(text)));
    }
    return view;
}

View list_view(const auto& items, const auto& make_view) {
    View list(View::type::list);
    for (const auto& item : items) {
        list.push_back(make_view(item));
    }
    return list;
}

// From 0 to 100, for a length in CSS.
inline std::string css_percent(double fraction) {
    return fmt::format("{:.1f}", std::isnan(fraction) ? 0 : 100 * std::clamp(fraction, 0.0, 1.0));
}

}  // namespace lookback
