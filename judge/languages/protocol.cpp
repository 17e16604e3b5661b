#include "judge/languages/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "judge/support/bytes.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_result_axes = 8;

struct ReplyHeader {
    Reply::Kind kind;
    std::uint32_t size;
};

// Removes a value from the front of `bytes`, if they are long enough.
template <typename Value>
std::optional<Value> take_raw(std::string_view& bytes) {
    if (bytes.size() < sizeof(Value)) {
        return std::nullopt;
    }
    Value value{};
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

// Enough to show what a result of the wrong length held, and no flood.
std::size_t entries_worth_sending(std::size_t wanted) {
    return 2 * wanted + 8;
}

}  // namespace

std::string describe(const Signature& signature) {
    std::string text = signature.function;
    for (const Argument& argument : signature.arguments) {
        text += fmt::format(" {}:{}{}", argument.name,
                            argument.type == NumberType::real ? 'f' : 'i', argument.axes.size());
    }
    return text + fmt::format(" :f{}", signature.result.size());
}

std::string case_header(const Signature& signature, const Input& input) {
    std::string header;
    const auto append = [&](std::size_t value) {
        header.append(raw_bytes(std::array{static_cast<std::int32_t>(value)}));
    };
    append(entries_worth_sending(input.count(signature.result)));
    for (const Argument& argument : signature.arguments) {
        for (const Axis& axis : argument.axes) {
            append(input.length(axis));
        }
    }
    if (header.size() % sizeof(double) != 0) {
        append(0);
    }
    return header;
}

std::vector<Reply> parse_replies(std::string_view bytes) {
    std::vector<Reply> replies;
    while (const auto header = take_raw<ReplyHeader>(bytes)) {
        if (header->kind < Reply::Kind::result || header->kind >= Reply::Kind::count_of_kinds ||
            header->size > bytes.size()) {
            break;
        }
        replies.push_back({header->kind, bytes.substr(0, header->size)});
        bytes.remove_prefix(header->size);
    }
    return replies;
}

std::optional<Returned> parse_result(std::string_view payload) {
    const auto axes = take_raw<std::uint32_t>(payload);
    if (!axes || *axes > most_result_axes) {
        return std::nullopt;
    }
    Returned returned;
    // As a double, the product of eight extents cannot overflow.
    double count = 1;
    while (returned.extents.size() < *axes) {
        const auto extent = take_raw<std::uint32_t>(payload);
        if (!extent) {
            return std::nullopt;
        }
        returned.extents.push_back(*extent);
        count *= *extent;
    }
    if (payload.empty()) {
        return returned;
    }
    if (static_cast<double>(payload.size()) != count * sizeof(double)) {
        return std::nullopt;
    }
    returned.numbers.resize(payload.size() / sizeof(double));
    std::memcpy(returned.numbers.data(), payload.data(), payload.size());
    return returned;
}

void append_reply(std::string& bytes, const Reply& reply) {
    const std::array header{
        ReplyHeader{reply.kind, static_cast<std::uint32_t>(reply.payload.size())}};
    bytes.append(raw_bytes(header)).append(reply.payload);
}

}  // namespace lookback
