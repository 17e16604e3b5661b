#include "judge/classroom/gradebook_upload.hpp"

#include <algorithm>

#include "judge/support/text.hpp"

namespace lookback {
namespace {

// Whether the importer needs this column to find the student, or to accept the file.
bool importer_needs(const ClassTable& table, std::size_t column) {
    const std::string& heading = table.headings[column];
    if (table.columns.format == ExportFormat::canvas) {
        return is_one_of(heading, {"student", "lastname", "firstname", "id", "sis user id",
                                   "sis login id", "integration id", "root account", "section"});
    }
    if (table.columns.format == ExportFormat::moodle_worksheet) {
        // Moodle refuses a worksheet without the time of the last grade, by which it skips rows
        // that were graded since. In another language there is no telling which column that is, so
        // all stay; they are all about this one assignment.
        return table.columns.identifies(column) || !table.column({"identifier"}) ||
               is_one_of(heading, {"maximum grade", "last modified (grade)"});
    }
    // By this time, Moodle's gradebook refuses a file that is older than one of its grades.
    return table.columns.identifies(column) || heading == "last downloaded from this course";
}

std::string_view line_ending_of(const ClassTable& table) {
    const std::string_view rest = table.sheet.text.substr(table.header().cells.back().end);
    return rest.starts_with("\r\n") ? "\r\n" : "\n";
}

}  // namespace

bool is_blank_grade(std::string_view cell) {
    return cell.empty() || cell == "-";
}

std::string write_upload(const SheetText& file, const ClassTable& table, std::size_t column,
                         const std::map<std::size_t, std::string>& cells) {
    const Sheet& sheet = table.sheet;
    const bool canvas = table.columns.format == ExportFormat::canvas;
    // Canvas reads only UTF-8 with commas or semicolons. The others ask, or find out.
    const char delimiter = canvas && sheet.delimiter == '\t' ? ',' : sheet.delimiter;
    // These two take a blank for an order to erase, also a grade that was entered after the export.
    const bool blank_erases = canvas || table.columns.format == ExportFormat::moodle_gradebook;

    std::vector<std::size_t> rows{table.header_row};
    if (table.points_row) {
        rows.push_back(*table.points_row);
    }
    for (const ClassTable::Student& student : table.students) {
        // A row without an id is the teacher's own, such as a total.
        const bool harmless = !student.identifiers.empty() &&
                              !(blank_erases && is_blank_grade(sheet.rows[student.row].at(column)));
        if (harmless || cells.contains(student.row)) {
            rows.push_back(student.row);
        }
    }
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < table.headings.size(); ++index) {
        if (index == column || importer_needs(table, index)) {
            columns.push_back(index);
        }
    }

    std::string text;
    for (const std::size_t row : rows) {
        for (const std::size_t index : columns) {
            const auto filled = index == column ? cells.find(row) : cells.end();
            const std::string_view value =
                filled != cells.end() ? filled->second : sheet.rows[row].at(index);
            const bool quoted = sheet.is_quoted(sheet.rows[row], index) ||
                                contains_any(value, {{&delimiter, 1}, "\""});
            text.append(index == columns.front() ? 0 : 1, delimiter);
            text += quoted ? quoted_cell(value) : value;
        }
        text += line_ending_of(table);
    }
    return canvas ? text : file.encode(text);
}

}  // namespace lookback
