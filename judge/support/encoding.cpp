#include "judge/support/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view byte_order_mark;
    const char* name;  // as iconv knows it; null where the bytes need no conversion
};

// UTF-32's little-endian mark starts with UTF-16's, so it comes first. Every file has the last.
constexpr std::array<Encoding, 6> encodings{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                             {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                             {"\xFF\xFE", "UTF-16LE"},
                                             {"\xFE\xFF", "UTF-16BE"},
                                             {"\xEF\xBB\xBF", nullptr},
                                             {"", nullptr}}};

const Encoding& encoding_of(std::string_view bytes) {
    return *std::ranges::find_if(encodings, [&](const Encoding& encoding) {
        return bytes.starts_with(encoding.byte_order_mark);
    });
}

std::string convert(std::string_view bytes, const char* from, const char* to, std::size_t growth) {
    const iconv_t converter = ::iconv_open(to, from);
    checked(reinterpret_cast<std::intptr_t>(converter) == -1 ? -1 : 0,
            fmt::format("convert {} to {}", from, to));
    std::string result(growth * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = result.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = result.size();
    ::iconv(converter, &in, &in_left, &out, &out_left);
    ::iconv_close(converter);
    if (in_left != 0) {
        throw InputError(fmt::format("its {} text is damaged; save it again as UTF-8",
                                     std::string_view(from).substr(0, "UTF-16"sv.size())));
    }
    result.resize(result.size() - out_left);
    return result;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const Encoding& encoding = encoding_of(bytes);
    bytes.remove_prefix(encoding.byte_order_mark.size());
    // Two bytes of UTF-16 take at most three in UTF-8.
    return encoding.name != nullptr ? convert(bytes, encoding.name, "UTF-8", 2)
                                    : std::string(bytes);
}

std::string encode_text_like(std::string_view text, std::string_view original) {
    const Encoding& encoding = encoding_of(original);
    // One byte of UTF-8 takes four in UTF-32.
    return std::string(encoding.byte_order_mark) + (encoding.name != nullptr
                                                        ? convert(text, "UTF-8", encoding.name, 4)
                                                        : std::string(text));
}

}  // namespace lookback
