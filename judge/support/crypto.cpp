#include "judge/support/crypto.hpp"

#include <sodium.h>

#include <array>
#include <cstdint>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

using Bits128 = std::array<unsigned char, 16>;

void start_sodium() {
    static const int status = sodium_init();
    checked(status, "start libsodium");
}

std::string to_hex(const Bits128& bits) {
    std::string hex(2 * bits.size(), '\0');
    sodium_bin2hex(hex.data(), hex.size() + 1, bits.data(), bits.size());
    return hex;
}

}  // namespace

std::string digest(std::span<const std::string_view> parts) {
    start_sodium();
    Bits128 bits;
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, bits.size());
    for (const std::string_view part : parts) {
        const std::uint64_t size = part.size();
        crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(&size),
                                  sizeof size);
        crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(part.data()),
                                  size);
    }
    crypto_generichash_final(&state, bits.data(), bits.size());
    return to_hex(bits);
}

std::string random_token() {
    start_sodium();
    Bits128 bits;
    randombytes_buf(bits.data(), bits.size());
    return to_hex(bits);
}

std::string base64_of(std::string_view bytes) {
    constexpr int variant = sodium_base64_VARIANT_ORIGINAL;
    std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
    sodium_bin2base64(text.data(), text.size(),
                      reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), variant);
    text.pop_back();  // the terminating NUL
    return text;
}

std::optional<std::string> bytes_of_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), "\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace lookback
