#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/rosters/identifiers.hpp"
#include "judge/classroom/rosters/sheet.hpp"
#include "judge/classroom/rosters/table_columns.hpp"
#include "judge/support/words.hpp"

namespace lookback {

// A sheet with a header, and below it a row for each student.
struct ClassTable {
    struct Student {
        std::size_t row;
        std::string name;         // the id, in a table without names
        Identifiers identifiers;  // in the order of the columns' list

        std::optional<std::string> shown_id() const;
    };

    Sheet sheet;
    std::size_t header_row = 0;
    std::vector<std::string> headings;  // as heading_key gives them
    StudentColumns columns;
    std::optional<std::size_t> points_row;
    std::vector<Student> students;

    const Sheet::Row& header() const { return sheet.rows[header_row]; }
    bool is_moodles() const {
        return columns.format == ExportFormat::moodle_worksheet ||
               columns.format == ExportFormat::moodle_gradebook;
    }
    std::optional<std::size_t> column(Words names) const;
};

// For comparing headings: folded, with spaces for underscores and hyphens, and no final dot.
std::string heading_key(std::string_view heading);

// The 17 of "Participant 17". Empty if `text` does not end in a digit.
std::string_view final_number(std::string_view text);

bool is_email_address(std::string_view text);

// Finds the delimiter, the header and the students. Empty if no row is a known header.
// Throws InputError if the rows below the header do not fit it.
std::optional<ClassTable> find_class_table(std::string_view text);

}  // namespace lookback
