#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/grade.hpp"
#include "judge/classroom/gradebook/grade_column.hpp"
#include "judge/classroom/rosters/class_table.hpp"
#include "judge/classroom/student_work.hpp"

namespace lookback {

struct GradebookOptions {
    std::string column;            // see find_grade_column
    std::optional<double> points;  // stands in for what the export says
    bool replace_grades = false;   // also those that the gradebook already holds
};

// A teacher's export from Canvas, Moodle or Blackboard, with one column to fill.
class Gradebook {
public:
    struct Upload {
        std::string bytes;
        std::vector<std::string> notes;  // lines on what was filled, and who was left out and why
    };

    struct Student {
        std::string name;
        std::optional<std::string> id;
        Identifiers identifiers;
        std::optional<std::size_t> grade;  // the place of theirs, if they have one
    };

    // Throws InputError, naming the cause.
    Gradebook(std::string_view bytes, const GradebookOptions& options);
    Gradebook(const Gradebook&) = delete;
    Gradebook& operator=(const Gradebook&) = delete;

    // The file that the course system imports: the columns that identify a student, and the filled
    // one. Of a result, only the score is read.
    Upload fill(std::span<const Grade> grades) const;

    // In the order of its rows.
    std::vector<Student> students(std::span<const Grade> grades) const;

    // Throws InputError if the downloads cannot be this gradebook's class and assignment.
    void check_against(const ClassWork& work) const;

private:
    SheetText file_;
    ClassTable table_;
    GradeColumn column_;
    bool replace_grades_;
};

}  // namespace lookback
