#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "judge/support/bytes.hpp"
#include "solution/signature.hpp"

// Values as CBOR, in which numbers keep every bit and text need not be UTF-8.
namespace lookback {

using Packed = nlohmann::json;

inline Packed packed_bytes(std::string_view bytes) {
    return Packed::binary({bytes.begin(), bytes.end()});
}

inline std::string unpacked_bytes(const Packed& packed) {
    return {packed.get_binary().begin(), packed.get_binary().end()};
}

inline Packed packed_numbers(std::span<const double> numbers) {
    return packed_bytes(raw_bytes(numbers));
}

inline Numbers unpacked_numbers(const Packed& packed) {
    Numbers numbers(packed.get_binary().size() / sizeof(double));
    std::copy_n(packed.get_binary().data(), numbers.size() * sizeof(double),
                reinterpret_cast<std::uint8_t*>(numbers.data()));
    return numbers;
}

inline std::string to_bytes(const Packed& packed) {
    std::string bytes;
    Packed::to_cbor(packed, bytes);
    return bytes;
}

}  // namespace lookback
