#include "judge/classroom/gradebook/gradebook_upload.hpp"

#include <algorithm>

#include "judge/classroom/gradebook/grade_column.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// Moodle silently skips a worksheet's row whose grade was modified after the row's date. It reads
// that date in the server's time zone, and counts a feedback file as a modification. So a row with
// a new grade gets a date that none of that can be after, in a form that PHP's strtotime reads.
constexpr std::string_view grade_date_heading = "last modified (grade)";
constexpr std::string_view date_after_any_grade = "2037-12-31 00:00";

// Whether the importer needs this column to find the student, or to accept the file.
bool importer_needs(const ClassTable& table, std::size_t column) {
    const std::string& heading = table.headings[column];
    if (table.columns.format == ExportFormat::canvas) {
        return is_one_of(heading, {"student", "lastname", "firstname", "id", "sis user id",
                                   "sis login id", "integration id", "root account", "section"});
    }
    if (table.columns.format == ExportFormat::moodle_worksheet) {
        // Moodle refuses a worksheet without the date of the last grade. In another language there
        // is no telling which column that is, so all stay; they are all about this one assignment.
        return table.columns.identifies(column) || !table.column({"identifier"}) ||
               is_one_of(heading, {"maximum grade", grade_date_heading});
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

std::string_view upload_advice(const ClassTable& table) {
    if (table.columns.format != ExportFormat::moodle_worksheet ||
        table.column({grade_date_heading})) {
        return {};
    }
    return "Moodle skips a row whose date it takes to be old. Upload this worksheet before the "
           "feedback zip, and tick \"Allow updating records that have been modified more recently "
           "in Moodle than in the spreadsheet\", in your language.";
}

std::string write_upload(const SheetText& file, const ClassTable& table, std::size_t column,
                         const std::map<std::size_t, std::string>& cells) {
    const Sheet& sheet = table.sheet;
    const bool canvas = table.columns.format == ExportFormat::canvas;
    // Canvas reads only UTF-8 with commas or semicolons. The others ask, or find out.
    const char delimiter = canvas && sheet.delimiter == '\t' ? ',' : sheet.delimiter;
    const std::optional<std::size_t> date_column = table.column({grade_date_heading});
    const auto changes = [&](std::size_t row) {
        return cells.contains(row) &&
               read_points(cells.at(row)) != read_points(sheet.rows[row].at(column));
    };
    const auto is_uploaded = [&](const ClassTable::Student& student) {
        // Moodle's gradebook locks the grade in every row that it is given, even an unchanged one.
        if (table.columns.format == ExportFormat::moodle_gradebook) {
            return changes(student.row);
        }
        // Canvas takes a blank for an order to erase, also a grade that was entered after the
        // export. A row without an id is the teacher's own, such as a total.
        const bool harmless = !table.is_moodles() && !student.identifiers.empty() &&
                              !(canvas && is_blank_grade(sheet.rows[student.row].at(column)));
        return harmless || cells.contains(student.row);
    };

    std::vector<std::size_t> rows{table.header_row};
    if (table.points_row) {
        rows.push_back(*table.points_row);
    }
    for (const ClassTable::Student& student : table.students) {
        if (is_uploaded(student)) {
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
            const std::string_view value =
                index == column && cells.contains(row) ? std::string_view(cells.at(row))
                : index == date_column && changes(row) ? date_after_any_grade
                                                       : sheet.rows[row].at(index);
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
