#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/class_reader.hpp"
#include "judge/classroom/class_table.hpp"
#include "judge/classroom/grade_column.hpp"

namespace lookback {

// A teacher's export from Canvas, Moodle or Blackboard, with one column to fill.
class Gradebook {
public:
    struct Filled {
        std::string bytes;
        std::vector<std::string> notes;  // what was filled, and who was left out and why
    };

    // See find_grade_column for `column` and `points`. Throws InputError, naming the cause.
    Gradebook(std::string_view bytes, std::string_view column, std::optional<double> points = {});
    Gradebook(const Gradebook&) = delete;
    Gradebook& operator=(const Gradebook&) = delete;

    // Throws InputError if the submissions cannot be this gradebook's class.
    void check_against(const ClassWork& work) const;

    // The same bytes, but for the cells of students who match by id, have a score and are not
    // excused.
    Filled fill(std::span<const Graded> grades) const;

private:
    SheetText file_;
    ClassTable table_;
    GradeColumn column_;
};

}  // namespace lookback
