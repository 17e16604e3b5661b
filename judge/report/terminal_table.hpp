#pragma once

#include <string>
#include <vector>

namespace lookback {

// Whether `descriptor` is a terminal that can move its cursor.
bool is_capable_terminal(int descriptor);

// Whether it is one whose user has not turned colour off.
bool wants_colour(int descriptor);

enum class Paint { none = 0, bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

std::string painted(const std::string& text, Paint paint, bool colour);

struct TerminalColumn {
    struct Cell {
        std::string text;
        Paint paint = Paint::none;
    };

    std::vector<Cell> cells;  // the first is the heading
    bool on_right = false;
};

// Cuts long cells short, and leaves out a column with nothing below its heading.
std::string aligned_table(std::vector<TerminalColumn> columns, bool colour);

}  // namespace lookback
