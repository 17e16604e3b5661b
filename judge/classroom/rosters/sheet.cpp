#include "judge/classroom/rosters/sheet.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t max_cells = 3'000'000;

// libcsv reports no positions. Fed a byte at a time, it ends each cell at the byte just fed.
struct CellCollector {
    std::vector<Sheet::Row>& rows;
    Sheet::Row row;
    std::size_t begin = 0;
    std::size_t position = 0;
    std::size_t count = 0;
    std::size_t line = 1;       // of the byte at `position`
    std::size_t cell_line = 1;  // of the byte at `begin`

    static void end_cell(void* bytes, std::size_t size, void* context) {
        auto& self = *static_cast<CellCollector*>(context);
        self.row.line = self.row.cells.empty() ? self.cell_line : self.row.line;
        self.row.cells.push_back({size == 0 ? "" : std::string(static_cast<char*>(bytes), size),
                                  self.begin, self.position});
        self.begin = self.position + 1;
        ++self.count;
    }

    static void end_row(int /*terminator*/, void* context) {
        auto& self = *static_cast<CellCollector*>(context);
        if (std::ranges::any_of(self.row.cells,
                                [](const auto& cell) { return !trimmed(cell.value).empty(); })) {
            self.rows.push_back(std::move(self.row));
        }
        self.row = {};
        self.begin = self.position + 1;
    }
};

}  // namespace

SheetText::SheetText(std::string_view bytes) {
    if (bytes.size() > max_sheet_bytes) {
        throw InputError(fmt::format("it is past the limit of {} MiB", max_sheet_bytes >> 20));
    }
    if (starts_with_any(bytes, {"PK\3\4", "\xD0\xCF\x11\xE0"})) {
        throw InputError("it is a workbook or an archive; save it as CSV");
    }
    head_ = bytes.substr(0, 4);
    text_ = decode_text(bytes);
    if (text_.find('\0') != text_.npos) {
        throw InputError("it holds NUL bytes, so it is not text; save it as CSV in UTF-8");
    }
}

std::string SheetText::encode(std::string_view text) const {
    return encode_text_like(text, head_);
}

std::string_view Sheet::Row::at(std::size_t column) const {
    return column < cells.size() ? trimmed(cells[column].value) : "";
}

Sheet::Sheet(std::string_view text, char delimiter) : text(text), delimiter(delimiter) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser, text.size() + 1);
    CellCollector collector{rows};
    for (; collector.position < text.size(); ++collector.position) {
        const std::string_view rest = text.substr(collector.position);
        collector.cell_line =
            collector.position == collector.begin ? collector.line : collector.cell_line;
        collector.line += starts_with_any(rest, {"\n", "\r"}) && !rest.starts_with("\r\n") ? 1 : 0;
        csv_parse(&parser, &text[collector.position], 1, CellCollector::end_cell,
                  CellCollector::end_row, &collector);
        if (collector.count > max_cells) {
            throw InputError(fmt::format("it is past the limit of {} cells", max_cells));
        }
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, CellCollector::end_cell, CellCollector::end_row, &collector) != 0) {
        unclosed_quote_line = collector.cell_line;
    }
}

bool Sheet::is_quoted(const Row& row, std::size_t column) const {
    return column < row.cells.size() && text.substr(row.cells[column].begin).starts_with('"');
}

void Sheet::require_closed_quotes() const {
    if (unclosed_quote_line != 0) {
        throw InputError(
            fmt::format("the quote opened on line {} is never closed", unclosed_quote_line));
    }
}

// A name with an unquoted comma pushes every later cell one column on.
void Sheet::require_at_most(const Row& row, std::size_t cells) const {
    for (std::size_t extra = cells; extra < row.cells.size(); ++extra) {
        if (!row.at(extra).empty()) {
            throw InputError(fmt::format(
                "line {} has more cells than the header; put quotes round any that holds '{}'",
                row.line, delimiter));
        }
    }
}

std::string quoted_cell(std::string_view value) {
    std::string cell(csv_write(nullptr, 0, value.data(), value.size()), '\0');
    csv_write(cell.data(), cell.size(), value.data(), value.size());
    return value.empty() ? "\"\"" : cell;
}

}  // namespace lookback
