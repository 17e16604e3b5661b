#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "judge/classroom/rosters/class_table.hpp"

namespace lookback {

// Whether a gradebook's cell says that there is no grade.
bool is_blank_grade(std::string_view cell);

// What the teacher must do for the system to take the whole upload. Mostly nothing.
std::string_view upload_advice(const ClassTable& table);

// The file that the export's course system imports, with new `cells` in `column`, by row. It has
// no other assignment's column, since the system would take each of those cells for a new grade.
std::string write_upload(const SheetText& file, const ClassTable& table, std::size_t column,
                         const std::map<std::size_t, std::string>& cells);

}  // namespace lookback
