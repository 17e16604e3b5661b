#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lookback {

// BLAKE2b of the parts, as 32 hex digits. Where one part ends and the next begins counts too.
std::string digest(std::span<const std::string_view> parts);

inline std::string digest(std::initializer_list<std::string_view> parts) {
    return digest(std::span(parts.begin(), parts.size()));
}

// 128 secret random bits, as 32 hex digits.
std::string random_token();

std::string base64_of(std::string_view bytes);

// Nothing unless it is base64. Line ends are passed over.
std::optional<std::string> bytes_of_base64(std::string_view text);

}  // namespace lookback
