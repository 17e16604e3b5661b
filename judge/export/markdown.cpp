#include "judge/export/markdown.hpp"

#include <md4c-html.h>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

bool leads_to_a_page(std::string_view address) {
    const std::size_t end = address.find_first_of(":/?#");
    const bool has_scheme = end != address.npos && address[end] == ':';
    return !has_scheme || is_one_of(ascii_lowercase(std::string(address.substr(0, end))),
                                    {"http", "https", "mailto"});
}

// A `javascript:` or `data:` link would run the author's script on the page, so only its text
// stays. The renderer has decoded the addresses, and has escaped every quote and bracket but its
// own.
std::string without_script_links(std::string html) {
    constexpr std::string_view start = "<a href=\"";
    for (auto at = html.find(start); at != html.npos; at = html.find(start, at + 1)) {
        const std::size_t end = html.find('"', at + start.size());
        if (!leads_to_a_page(std::string_view(html).substr(0, end).substr(at + start.size()))) {
            html.replace(at, end + 1 - at, "<a");
        }
    }
    return html;
}

}  // namespace

std::string html_of(std::string_view markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* output) {
        static_cast<std::string*>(output)->append(text, size);
    };
    checked(md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
                    markdown_dialect, 0),
            "render Markdown");
    return without_script_links(std::move(html));
}

}  // namespace lookback
