#include <cstdint>
#include <cstdlib>

#include "judge/languages/protocol.hpp"

// What is accepted must be exactly a prefix of what was sent, and a result holds no more than that.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    std::string again;
    for (const lookback::Reply& reply : lookback::parse_replies(bytes)) {
        lookback::append_reply(again, reply);
    }
    const auto returned = lookback::parse_result(bytes);
    if (!bytes.starts_with(again) ||
        (returned && returned->numbers.size() * sizeof(double) > size)) {
        std::abort();
    }
    return 0;
}
