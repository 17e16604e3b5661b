#pragma once

#include <span>
#include <string_view>

namespace lookback {

// The memory of a run of numbers, as it lies.
template <typename Values>
std::string_view raw_bytes(const Values& values) {
    return {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()};
}

}  // namespace lookback
