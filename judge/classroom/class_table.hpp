#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/download_name.hpp"
#include "judge/classroom/sheet.hpp"

namespace lookback {

// A sheet with a header, and below it a row for each student.
struct ClassTable {
    struct Student {
        std::size_t row;
        std::string name;
        std::string id;  // as the system's download has it; may be empty in a teacher's own table
    };

    Sheet sheet;
    std::optional<CourseSystem> system;  // empty for a teacher's own table
    std::size_t header_row = 0;
    std::vector<std::string> headings;  // folded
    std::optional<std::size_t> points_row;
    std::vector<std::optional<std::size_t>> identity_columns;  // those with names and ids
    std::vector<Student> students;

    const Sheet::Row& header() const { return sheet.rows[header_row]; }
    std::optional<std::size_t> column(std::initializer_list<std::string_view> names) const;
};

// Finds the delimiter, the header and the students. Empty if no row is a known header.
// Throws InputError if the rows below the header do not fit it.
std::optional<ClassTable> find_class_table(std::string_view text);

}  // namespace lookback
