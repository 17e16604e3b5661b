#include "judge/languages/old/replies.hpp"

#include <cstring>

namespace lookback::old {
namespace {

struct ReplyHeader {
    Reply::Kind kind;
    std::uint32_t size;
};

}  // namespace

std::vector<Reply> parse_replies(std::string_view bytes) {
    std::vector<Reply> replies;
    ReplyHeader header{};
    while (bytes.size() >= sizeof header) {
        std::memcpy(&header, bytes.data(), sizeof header);
        bytes.remove_prefix(sizeof header);
        const bool known =
            header.kind >= Reply::Kind::weights && header.kind <= Reply::Kind::file_contents;
        const bool ragged =
            header.kind == Reply::Kind::weights && header.size % sizeof(double) != 0;
        if (!known || ragged || header.size > bytes.size()) {
            break;
        }
        replies.push_back({header.kind, bytes.substr(0, header.size)});
        bytes.remove_prefix(header.size);
    }
    return replies;
}

void append_reply(std::string& bytes, const Reply& reply) {
    const ReplyHeader header{reply.kind, static_cast<std::uint32_t>(reply.payload.size())};
    bytes.append(reinterpret_cast<const char*>(&header), sizeof header).append(reply.payload);
}

}  // namespace lookback::old
