#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "judge/classroom/rosters/class_table.hpp"

namespace lookback {

// The column of a gradebook that takes the grades, and how its numbers are written.
struct GradeColumn {
    std::size_t index;
    double points;
    char decimal_mark;

    // A score out of 100 as this column's points.
    std::string cell_for(double score) const;
};

// `name` is a whole heading, or the title in it; it may be empty if only one column takes grades.
// `points` stands in for what the export says. Throws InputError rather than guess at either.
GradeColumn find_grade_column(const ClassTable& table, std::string_view name,
                              std::optional<double> points);

// A number with a decimal point or a decimal comma.
std::optional<double> read_points(std::string_view cell);

}  // namespace lookback
