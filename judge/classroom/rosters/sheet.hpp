#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

inline constexpr std::size_t max_sheet_bytes = std::size_t{32} << 20;
inline constexpr std::array sheet_delimiters{',', ';', '\t'};

// The text of a spreadsheet's file. UTF-16, which Blackboard and Excel write, is held as UTF-8.
// All other bytes stay as they are: ids and numbers read the same in every code page.
class SheetText {
public:
    // Throws InputError for a workbook, or anything else that is not text.
    explicit SheetText(std::string_view bytes);

    const std::string& text() const { return text_; }

    // `text` in the file's own encoding, behind its own byte order mark.
    std::string encode(std::string_view text) const;

private:
    std::string head_;  // enough of the file to hold its byte order mark
    std::string text_;
};

// Delimited text, which knows where each cell lies.
struct Sheet {
    struct Cell {
        std::string value;
        std::size_t begin;
        std::size_t end;
    };
    struct Row {
        std::vector<Cell> cells;
        std::size_t line = 0;  // where it starts, from 1

        // Trimmed. Empty past the end of a short row.
        std::string_view at(std::size_t column) const;
    };

    // Leaves out blank rows. `text` must outlive the sheet. Throws InputError past the limit.
    Sheet(std::string_view text, char delimiter);

    bool is_quoted(const Row& row, std::size_t column) const;

    // These throw InputError, naming the line.
    void require_closed_quotes() const;
    void require_at_most(const Row& row, std::size_t cells) const;

    std::string_view text;
    char delimiter;
    std::vector<Row> rows;
    std::size_t unclosed_quote_line = 0;  // 0 if every quote is closed
};

// `value` between double quotes.
std::string quoted_cell(std::string_view value);

}  // namespace lookback
