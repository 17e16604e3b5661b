#include <cstdint>
#include <cstdlib>

#include "judge/languages/replies.hpp"

// What is accepted must be exactly a prefix of what was sent.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    std::string again;
    for (const lookback::Reply& reply : lookback::parse_replies(bytes)) {
        lookback::append_reply(again, reply);
    }
    if (!bytes.starts_with(again)) {
        std::abort();
    }
    return 0;
}
