#include "judge/classroom/rosters/class_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// The header is looked for among this many rows, within this many bytes.
constexpr std::size_t most_title_rows = 50;
constexpr std::size_t most_head_bytes = 256 << 10;

// A spreadsheet saves a long number as 1.23457E+11, which many students' ids then share.
bool is_rounded_number(std::string_view cell) {
    const auto parts = pieces(cell, ".,E+");
    return contains(cell, "E+") && std::ranges::all_of(parts, is_digits);
}

// Empty where the cell holds none.
std::string_view identifier_in(std::string_view cell, IdentifierKind kind) {
    if (kind == IdentifierKind::participant) {
        return final_number(cell);
    }
    if (kind == IdentifierKind::canvas) {
        // A tool that takes the ID column for numbers with a gap writes 101 as 101.0.
        return cell.substr(0, cell.size() - (cell.ends_with(".0") ? 2 : 0));
    }
    // Both ="00101" and '00101 keep a spreadsheet from dropping the zeros.
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"')) {
        cell = cell.substr(2, cell.size() - 3);
    }
    cell.remove_prefix(cell.starts_with('\'') ? 1 : 0);
    const bool placeholder = is_one_of(folded(cell), {"", "-", "?", "n/a", "#n/a", "none", "null"});
    return placeholder || is_rounded_number(cell) ? "" : cell;
}

ClassTable::Student student_in(const ClassTable& table, std::size_t index) {
    const Sheet::Row& row = table.sheet.rows[index];
    const auto cell = [&](std::optional<std::size_t> column) {
        return column ? row.at(*column) : "";
    };
    ClassTable::Student student{
        index, std::string(trimmed(
                   fmt::format("{} {}", cell(table.columns.name), cell(table.columns.last_name))))};
    for (const auto& [kind, column] : table.columns.identifiers) {
        if (const std::string_view value = identifier_in(row.at(column), kind); !value.empty()) {
            student.identifiers.push_back({kind, one_line(value)});
        }
    }
    // Canvas's export has no addresses, but many institutions log in with them.
    const std::string login(find_identifier(student.identifiers, IdentifierKind::username));
    if (is_email_address(login) &&
        find_identifier(student.identifiers, IdentifierKind::email).empty()) {
        student.identifiers.push_back({IdentifierKind::email, login});
    }
    if (student.name.empty()) {
        student.name = student.shown_id().value_or("");
    }
    return student;
}

bool repeats_header(const ClassTable& table, const Sheet::Row& row) {
    return std::ranges::any_of(table.columns.identifiers, [&](const auto& column) {
        return row.at(column.index) == table.header().at(column.index);
    });
}

void read_table_students(ClassTable& table) {
    const Sheet& sheet = table.sheet;
    sheet.require_closed_quotes();
    const bool canvas = table.columns.format == ExportFormat::canvas;
    for (std::size_t index = table.header_row + 1; index < sheet.rows.size(); ++index) {
        const Sheet::Row& row = sheet.rows[index];
        ClassTable::Student student = student_in(table, index);
        const std::string_view canvas_id =
            find_identifier(student.identifiers, IdentifierKind::canvas);
        if (canvas && canvas_id.empty() && folded(student.name) == "points possible") {
            table.points_row = table.points_row.value_or(index);
            continue;
        }
        if (student.name.empty() || repeats_header(table, row)) {
            continue;
        }
        sheet.require_at_most(row, table.headings.size());
        if (!canvas_id.empty() && !is_digits(canvas_id)) {
            throw InputError(fmt::format("line {} has {} where Canvas puts the student's ID",
                                         row.line, quoted_word(canvas_id)));
        }
        table.students.push_back(std::move(student));
    }
}

}  // namespace

std::optional<std::string> ClassTable::Student::shown_id() const {
    return identifiers.empty() ? std::nullopt : std::optional(identifiers.front().value);
}

std::optional<std::size_t> ClassTable::column(Words names) const {
    const auto found = std::ranges::find_first_of(headings, names);
    return found == headings.end() ? std::nullopt
                                   : std::optional<std::size_t>(found - headings.begin());
}

std::string heading_key(std::string_view heading) {
    std::string key = folded(heading);
    std::ranges::replace_if(
        key, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    return key.substr(0, key.find_last_not_of('.') + 1);
}

std::string_view final_number(std::string_view text) {
    return text.substr(text.find_last_not_of("0123456789") + 1);
}

bool is_email_address(std::string_view text) {
    const std::size_t at = text.find('@');
    return at != text.npos && at > 0 && contains(text.substr(at), ".") &&
           text.find_first_of(" \t,;") == text.npos;
}

std::optional<ClassTable> find_class_table(std::string_view text) {
    // A course system's header outranks a plain one, which a title such as "Name: CS 101" may seem.
    std::optional<ClassTable> best;
    const auto rank = [](const ClassTable& table) {
        return std::pair(table.columns.format.has_value(), table.headings.size());
    };
    for (const char delimiter : sheet_delimiters) {
        ClassTable table{Sheet(text.substr(0, most_head_bytes), delimiter)};
        for (; table.header_row < std::min(table.sheet.rows.size(), most_title_rows);
             ++table.header_row) {
            table.headings.clear();
            for (const Sheet::Cell& cell : table.header().cells) {
                table.headings.push_back(heading_key(cell.value));
            }
            while (!table.headings.empty() && table.headings.back().empty()) {
                table.headings.pop_back();
            }
            auto columns = find_student_columns(table);
            if (!columns) {
                continue;
            }
            table.columns = std::move(*columns);
            if (!best || rank(table) > rank(*best)) {
                best = table;
            }
            if (table.columns.format) {
                break;
            }
        }
    }
    if (best) {
        best->sheet = Sheet(text, best->sheet.delimiter);
        read_table_students(*best);
    }
    return best;
}

}  // namespace lookback
