#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "solution/signature.hpp"

namespace lookback {

// The kinds of type that a language needs for arguments' entries. A wide integer needs 64 bits.
enum class EntryType { real, integer, wide_integer, boolean, word };

inline EntryType entry_type(const Argument& argument) {
    switch (argument.type) {
        case NumberType::real:
            return EntryType::real;
        case NumberType::boolean:
            return EntryType::boolean;
        case NumberType::choice:
            return EntryType::word;
        default:
            return argument.low < INT32_MIN || argument.high > INT32_MAX ? EntryType::wide_integer
                                                                         : EntryType::integer;
    }
}

// What a language calls them, in the order of EntryType.
using TypeNames = std::array<std::string_view, 5>;

inline std::string_view type_name(const Argument& argument, const TypeNames& names) {
    return names.at(static_cast<std::size_t>(entry_type(argument)));
}

// What C and C++ call a real number.
inline std::string_view real_type(Precision precision) {
    return precision == Precision::single_precision ? "float" : "double";
}

// As the drivers for Java and JavaScript are told.
inline constexpr TypeNames driver_type_names{"real", "integer", "wide", "boolean", "word"};

// A digit for each argument, which is its number of axes: "120".
inline std::string axes_digits(const Signature& signature) {
    std::string digits;
    for (const Argument& argument : signature.arguments) {
        digits += std::to_string(argument.axes.size());
    }
    return digits;
}

}  // namespace lookback
