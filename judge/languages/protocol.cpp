#include "judge/languages/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <numeric>

#include "judge/support/bytes.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_result_axes = 8;
// As in python/driver/lookback_driver/members.py.
constexpr std::size_t most_members = 1000;
constexpr std::size_t most_member_entries = 800'000;
constexpr std::size_t longest_member_name = 200;
constexpr char key_separator = 31;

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

std::optional<Extents> take_extents(std::string_view& bytes) {
    const auto axes = take_raw<std::uint32_t>(bytes);
    if (!axes || *axes > most_result_axes) {
        return std::nullopt;
    }
    Extents extents;
    while (extents.size() < *axes) {
        const auto extent = take_raw<std::uint32_t>(bytes);
        if (!extent) {
            return std::nullopt;
        }
        extents.push_back(*extent);
    }
    return extents;
}

// As a double, the product of eight extents cannot overflow.
double product_of(const Extents& extents) {
    return std::accumulate(extents.begin(), extents.end(), 1.0, std::multiplies<double>());
}

std::optional<Member> take_member(std::string_view& bytes) {
    const auto letter = take_raw<std::uint32_t>(bytes);
    const auto name_bytes = take_raw<std::uint32_t>(bytes);
    auto extents = take_extents(bytes);
    if (!letter || !name_bytes || !extents ||
        *name_bytes > std::min(longest_member_name, bytes.size())) {
        return std::nullopt;
    }
    // An empty array is still drawn row by row, so its other axes are bounded too.
    Extents nonzero = *extents;
    std::erase(nonzero, 0);
    const bool is_whole = *letter == 'i' || *letter == 'b';
    if (product_of(nonzero) > most_member_entries ||
        !(*letter == 'f' || is_whole || (*letter == 'n' && extents->empty()))) {
        return std::nullopt;
    }
    std::string name(bytes.substr(0, *name_bytes));
    bytes.remove_prefix(name.size());
    std::ranges::replace(name, key_separator, '.');
    return Member{one_line(name), std::move(*extents),
                  is_whole         ? MemberType::whole
                  : *letter == 'f' ? MemberType::real
                                   : MemberType::none};
}

Numbers doubles_in(std::string_view bytes) {
    Numbers numbers(bytes.size() / sizeof(double));
    std::ranges::copy(bytes, reinterpret_cast<char*>(numbers.data()));
    return numbers;
}

char letter_of(NumberType type) {
    return type == NumberType::real ? 'f' : type == NumberType::boolean ? 'b' : 'i';
}

}  // namespace

std::string describe(const Signature& signature) {
    std::string text = signature.function;
    for (const Argument& argument : signature.arguments) {
        text +=
            fmt::format(" {}:{}{}", argument.name, letter_of(argument.type), argument.axes.size());
        for (const std::string& choice : argument.choices) {
            text += "'" + choice;
        }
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
    auto extents = take_extents(payload);
    if (!extents || (!payload.empty() && static_cast<double>(payload.size()) !=
                                             product_of(*extents) * sizeof(double))) {
        return std::nullopt;
    }
    return Returned{std::move(*extents), doubles_in(payload)};
}

std::optional<Output> parse_members(std::string_view payload) {
    const auto count = take_raw<std::uint32_t>(payload);
    if (!count || *count == 0 || *count > most_members) {
        return std::nullopt;
    }
    Output output;
    std::size_t entries = 0;
    while (output.members.size() < *count) {
        auto member = take_member(payload);
        if (!member) {
            return std::nullopt;
        }
        entries += member->count();
        output.members.push_back(std::move(*member));
    }
    if (entries > most_member_entries || payload.size() != entries * sizeof(double)) {
        return std::nullopt;
    }
    output.numbers = doubles_in(payload);
    return output;
}

void append_reply(std::string& bytes, const Reply& reply) {
    const std::array header{
        ReplyHeader{reply.kind, static_cast<std::uint32_t>(reply.payload.size())}};
    bytes.append(raw_bytes(header)).append(reply.payload);
}

}  // namespace lookback
