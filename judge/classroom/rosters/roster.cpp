#include "judge/classroom/rosters/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "judge/classroom/rosters/class_table.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_quoted_bytes = 80;

std::string roster_text(std::string_view text, std::size_t line) {
    std::string clean = one_line(trimmed(text));
    if (contains(clean, "\uFFFD")) {
        throw InputError(
            fmt::format("\"{}\" on line {} is not text in UTF-8; save the file as UTF-8",
                        one_line(text.substr(0, most_quoted_bytes)), line));
    }
    return clean;
}

// Canvas's "Student View" enrols one, whose login is a SHA-1 hash and whose name is translated.
bool is_canvas_test_student(const ClassTable::Student& student) {
    constexpr std::size_t hash_length = 40;
    const std::string_view login = find_identifier(student.identifiers, IdentifierKind::username);
    const bool hashed =
        login.size() == hash_length && login.find_first_not_of("0123456789abcdef") == login.npos;
    return find_identifier(student.identifiers, IdentifierKind::number).empty() &&
           (name_key(student.name) == "student test" ||
            (hashed && !find_identifier(student.identifiers, IdentifierKind::canvas).empty()));
}

Roster roster_of_table(const ClassTable& table) {
    Roster roster;
    std::map<std::string, std::size_t> line_of_id;
    for (const ClassTable::Student& student : table.students) {
        const std::size_t line = table.sheet.rows[student.row].line;
        const std::string name = roster_text(student.name, line);
        if (table.columns.format == ExportFormat::canvas && is_canvas_test_student(student)) {
            roster.notes.push_back(fmt::format(
                "Left out line {} of the roster, which is Canvas's test student.", line));
            continue;
        }
        for (const Identifier& identifier : student.identifiers) {
            roster_text(identifier.value, line);
        }
        const auto id = student.shown_id();
        if (id) {
            const auto [first, fresh] = line_of_id.emplace(identifier_key(*id), line);
            if (!fresh) {
                throw InputError(
                    fmt::format("line {} repeats the id {} of line {}", line, *id, first->second));
            }
        } else if (!table.columns.identifiers.empty()) {
            roster.notes.push_back(fmt::format(
                "Line {} of the roster gives no usable id, so {} is known by name alone.", line,
                name));
        }
        roster.students.push_back({name, id, student.identifiers, line});
    }
    return roster;
}

// "Doe, Jane" is a name. A line with an id, an address or three cells is a row of a table.
bool is_table_row(std::string_view line) {
    const auto cells = pieces(line, ",;\t");
    return cells.size() > 2 || (cells.size() == 2 && (!contains(line, ",") || contains(line, "@") ||
                                                      std::ranges::any_of(line, is_digit)));
}

Roster roster_of_list(std::string_view text) {
    // A spreadsheet saves "Doe, Jane" in quotes.
    const Sheet list(text, '\0');
    list.require_closed_quotes();
    Roster roster;
    std::size_t table_rows = 0;
    for (const Sheet::Row& row : list.rows) {
        table_rows += is_table_row(row.at(0)) ? 1 : 0;
        roster.students.push_back({.name = roster_text(row.at(0), row.line), .line = row.line});
    }
    if (table_rows > 0 && 2 * table_rows >= list.rows.size()) {
        throw InputError(fmt::format(
            "it is a table, but line {} (\"{}\") does not say which column holds the names; put "
            "headings at the top, such as name, id, username and email",
            list.rows.front().line,
            one_line(list.rows.front().at(0).substr(0, most_quoted_bytes))));
    }
    return roster;
}

}  // namespace

Roster read_roster(std::string_view bytes) {
    const SheetText file(bytes);
    const auto table = find_class_table(file.text());
    Roster roster = table ? roster_of_table(*table) : roster_of_list(file.text());
    if (roster.students.empty()) {
        throw InputError("it names no students");
    }
    return roster;
}

}  // namespace lookback
