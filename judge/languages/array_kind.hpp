#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace lookback {

// What Python code is handed for an array.
enum class ArrayKind { lists, numpy, torch };

// The same words serve in a manifest, in JSON and for the driver.
inline constexpr std::array<std::string_view, 3> array_kind_names{"lists", "numpy", "torch"};

inline std::string_view to_string(ArrayKind kind) {
    return array_kind_names.at(static_cast<std::size_t>(kind));
}

inline std::optional<ArrayKind> array_kind_named(std::string_view name) {
    const auto* const found = std::ranges::find(array_kind_names, name);
    return found == array_kind_names.end()
               ? std::nullopt
               : std::optional(static_cast<ArrayKind>(found - array_kind_names.begin()));
}

// The package that makes such arrays. Empty for lists.
inline std::string library_of(ArrayKind kind) {
    return kind == ArrayKind::lists ? "" : std::string(to_string(kind));
}

}  // namespace lookback
