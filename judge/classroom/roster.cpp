#include "judge/classroom/roster.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/classroom/class_table.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

std::string roster_text(std::string_view text) {
    std::string line = one_line(trimmed(text));
    if (line.find("\uFFFD") != line.npos) {
        throw InputError(fmt::format("\"{}\" is not text in UTF-8; save the file as UTF-8",
                                     one_line(text.substr(0, 80))));
    }
    return line;
}

}  // namespace

std::vector<RosterEntry> read_roster(std::string_view bytes) {
    const SheetText file(bytes);
    std::vector<RosterEntry> roster;
    if (const auto table = find_class_table(file.text())) {
        std::set<std::string> ids;
        for (const auto& [row, name, id] : table->students) {
            if (!id.empty() && !ids.insert(roster_text(id)).second) {
                throw InputError(fmt::format("line {} repeats the id {}",
                                             table->sheet.line_of(table->sheet.rows[row]), id));
            }
            roster.push_back(
                {roster_text(name), id.empty() ? std::nullopt : std::optional(roster_text(id))});
        }
    } else {
        // With no header, "Doe, Jane" is one name. A spreadsheet saves it in quotes.
        const Sheet list(file.text(), '\0');
        if (list.unclosed_quote_line != 0) {
            throw InputError(fmt::format("the quote opened on line {} is never closed",
                                         list.unclosed_quote_line));
        }
        for (const Sheet::Row& row : list.rows) {
            roster.push_back({roster_text(row.at(0)), std::nullopt});
        }
    }
    if (roster.empty()) {
        throw InputError("it names no students");
    }
    return roster;
}

}  // namespace lookback
