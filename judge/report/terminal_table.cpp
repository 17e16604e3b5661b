#include "judge/report/terminal_table.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t widest_cell = 32;

// Makes `text` one printable line of at most `widest_cell` columns, and gives its width.
std::size_t fit(std::string& text) {
    text = one_line(text);
    std::size_t width = 0;
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                             std::ssize(text) - static_cast<long>(at), &code);
        const auto columns = static_cast<std::size_t>(utf8proc_charwidth(code));
        if (width + columns >= widest_cell) {
            text.replace(at, text.npos, "…");
            return width + 1;
        }
        width += columns;
        at += static_cast<std::size_t>(length);
    }
    return width;
}

}  // namespace

bool is_capable_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return ::isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool wants_colour(int descriptor) {
    const char* refused = std::getenv("NO_COLOR");
    return is_capable_terminal(descriptor) && (refused == nullptr || *refused == '\0');
}

std::string painted(const std::string& text, Paint paint, bool colour) {
    return colour && paint != Paint::none && !text.empty()
               ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(paint), text)
               : text;
}

std::string aligned_table(std::vector<TerminalColumn> columns, bool colour) {
    std::vector<std::string> lines(columns.front().cells.size());
    for (auto& [cells, on_right] : columns) {
        std::vector<std::size_t> widths;
        widths.reserve(cells.size());
        for (TerminalColumn::Cell& cell : cells) {
            widths.push_back(fit(cell.text));
        }
        if (std::all_of(widths.begin() + 1, widths.end(), std::logical_not())) {
            continue;
        }
        const std::size_t widest = std::ranges::max(widths);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const std::string text =
                painted(cells[row].text, row == 0 ? Paint::bold : cells[row].paint, colour);
            const std::string gap(widest - widths[row], ' ');
            lines[row] += (on_right ? gap + text : text + gap) + "  ";
        }
    }
    std::string table;
    for (const std::string& line : lines) {
        table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return table;
}

}  // namespace lookback
