#include "judge/export/markdown.hpp"

#include <md4c-html.h>

#include "judge/support/errors.hpp"

namespace lookback {

std::string html_of(std::string_view markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* output) {
        static_cast<std::string*>(output)->append(text, size);
    };
    checked(md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
                    markdown_dialect, 0),
            "render Markdown");
    return html;
}

}  // namespace lookback
