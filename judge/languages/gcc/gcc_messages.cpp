#include "judge/languages/gcc/gcc_messages.hpp"

#include <array>
#include <charconv>
#include <optional>

#include "judge/languages/gcc/cpp_trailer.hpp"
#include "judge/languages/launch.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

struct Heading {
    std::string_view place;
    std::optional<GccMessage::Kind> kind;  // none for a note
};

std::optional<Heading> heading_of(std::string_view line) {
    using enum GccMessage::Kind;
    constexpr std::array<std::pair<std::string_view, std::optional<GccMessage::Kind>>, 6> marks{{
        {": note: ", std::nullopt},
        {": warning: ", warning},
        {": error: ", error},
        {": sorry, unimplemented: ", error},
        {": fatal error: ", fatal_error},
        {": internal compiler error: ", internal_error},
    }};
    std::optional<Heading> first;
    for (const auto& [mark, kind] : marks) {
        const std::size_t at = line.find(mark);
        if (at != std::string_view::npos && (!first || at < first->place.size())) {
            first = {line.substr(0, at), kind};
        }
    }
    return first;
}

GccMessage message_from(const Heading& heading, std::string_view line) {
    GccMessage message{*heading.kind};
    std::string_view file = heading.place;
    // The column, if there is one, and then the line.
    for (int part = 0; part < 2; ++part) {
        const std::size_t colon = file.rfind(':');
        if (colon != std::string_view::npos && is_digits(file.substr(colon + 1))) {
            std::from_chars(file.data() + colon + 1, file.data() + file.size(), message.line);
            file = file.substr(0, colon);
        }
    }
    message.file = file;
    if (const std::size_t at = line.rfind(" [-W");
        at != std::string_view::npos && line.ends_with(']')) {
        message.option = line.substr(at + 2, line.size() - at - 3);
    }
    return message;
}

// Such as "   12 | code", "      |   ^~~" and "  +++ |+#include <cmath>".
bool is_quoted_source(std::string_view line) {
    const std::size_t end = line.find_first_not_of(" 0123456789+.");
    return end == std::string_view::npos || line[end] == '|';
}

// Lines that a student is not shown: those about the judge's own code, and chains of includes,
// which differ when a header is precompiled.
bool is_noise(std::string_view line) {
    return starts_with_any(trimmed(line), {"In file included from ", "from "}) ||
           contains_any(line, {own_folder, trailer_name, "lookback_adapter", "lookback_callee"});
}

}  // namespace

std::vector<GccMessage> parse_gcc_messages(std::string_view output) {
    std::vector<GccMessage> messages;
    std::string lead;  // the lines since the last heading and its quoted source
    bool is_shown = true;
    for (const std::string_view line : lines_of(output)) {
        const bool is_quote = is_quoted_source(line);
        const auto heading = is_quote ? std::nullopt : heading_of(line);
        is_shown = is_quote ? is_shown : !is_noise(line);
        if (heading && heading->kind) {
            messages.push_back(message_from(*heading, line));
        }
        if (is_shown) {
            lead.append(line).push_back('\n');
        }
        if (!messages.empty() && (heading || is_quote)) {
            messages.back().text += std::exchange(lead, "");
        }
    }
    return messages;
}

}  // namespace lookback
