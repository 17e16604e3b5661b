#include "judge/classroom/gradebook/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/classroom/gradebook/gradebook_rows.hpp"
#include "judge/classroom/gradebook/gradebook_upload.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

ClassTable exported_table(const SheetText& file) {
    auto table = find_class_table(file.text());
    if (!table || !table->columns.format) {
        throw InputError(
            "found no header of Canvas (Student, ID), of Moodle's grading worksheet (Identifier) "
            "or gradebook (Title (Real)), or of Blackboard (Username), with commas, semicolons or "
            "tabs between its cells");
    }
    if (table->students.empty()) {
        throw InputError("it has no students below its header");
    }
    return std::move(*table);
}

CourseSystem system_of(ExportFormat format) {
    return format == ExportFormat::canvas       ? CourseSystem::canvas
           : format == ExportFormat::blackboard ? CourseSystem::blackboard
                                                : CourseSystem::moodle;
}

bool is_excused(std::string_view cell) {
    return is_one_of(folded(cell), {"ex", "excused", "exempt", "exempted", "n/a"});
}

// Blackboard fills a cell that has no grade with a status, such as "Needs Grading", in the
// teacher's language. A letter grade is shorter than any of those.
bool holds_grade(std::string_view cell, ExportFormat format) {
    constexpr std::size_t longest_letter_grade = 2;
    const bool status = format == ExportFormat::blackboard && cell.size() > longest_letter_grade &&
                        std::ranges::none_of(cell, is_digit);
    return !is_blank_grade(cell) && !status;
}

}  // namespace

Gradebook::Gradebook(std::string_view bytes, const GradebookOptions& options)
    : file_(bytes),
      table_(exported_table(file_)),
      column_(find_grade_column(table_, options.column, options.points)),
      replace_grades_(options.replace_grades) {}

void Gradebook::check_against(const ClassWork& work) const {
    const CourseSystem own = system_of(table_.columns.format.value());
    for (const CourseSystem system : work.systems) {
        if (system != own) {
            throw InputError(fmt::format(
                "it is from {} and the submissions are from {}, so their ids cannot be matched",
                to_string(own), to_string(system)));
        }
    }
    if (work.systems.empty()) {
        throw InputError(
            "grades are matched by id, and these submissions carry none; grade the course system's "
            "download, with its file names as they came");
    }
    if (table_.columns.format != ExportFormat::moodle_worksheet) {
        return;
    }
    std::set<std::string> ids;
    std::set<std::string> names;
    for (const ClassTable::Student& student : table_.students) {
        ids.insert(student.shown_id().value_or(""));
        names.insert(name_key(student.name));
    }
    const auto has_id = [&](const StudentWork& one) {
        return one.download && ids.contains(one.download->id);
    };
    const auto has_name = [&](const StudentWork& one) {
        return names.contains(name_key(one.attempts.back().student));
    };
    if (std::ranges::none_of(work.students, has_id) &&
        std::ranges::any_of(work.students, has_name)) {
        throw InputError(
            "it has these students under other participant numbers, so it is the worksheet of "
            "another assignment");
    }
}

std::vector<Gradebook::Student> Gradebook::students(std::span<const Grade> grades) const {
    const GradebookRows rows = match_gradebook_rows(table_, grades);
    std::vector<Student> students;
    for (const ClassTable::Student& student : table_.students) {
        const Grade* grade = rows.grades[students.size()];
        students.push_back(
            {one_line(student.name), student.shown_id(), student.identifiers,
             grade != nullptr ? std::optional<std::size_t>(grade - grades.data()) : std::nullopt});
    }
    return students;
}

Gradebook::Upload Gradebook::fill(std::span<const Grade> grades) const {
    const GradebookRows rows = match_gradebook_rows(table_, grades);
    std::vector<std::string> absent;
    std::vector<std::string> excused;
    std::vector<std::string> unscored;
    std::vector<std::string> kept;
    std::vector<std::string> replaced;
    std::map<std::size_t, std::string> cells;
    for (std::size_t index = 0; index < table_.students.size(); ++index) {
        const ClassTable::Student& student = table_.students[index];
        const std::string who = name_and_id(student.name, student.shown_id());
        const std::string_view old = table_.sheet.rows[student.row].at(column_.index);
        const Grade* grade = rows.grades[index];
        const auto score = grade != nullptr ? grade->score() : std::nullopt;
        if (rows.unclear[index]) {
            continue;
        }
        if (is_excused(old)) {
            excused.push_back(who);
        } else if (grade == nullptr || !(grade->handed_in || grade->adjustment)) {
            absent.push_back(who);
        } else if (!score) {
            unscored.push_back(who);
        } else {
            const std::string cell = column_.cell_for(*score);
            const auto old_is = [&](std::optional<double> other) {
                return other && read_points(old) == read_points(column_.cell_for(*other));
            };
            const bool differs = holds_grade(old, table_.columns.format.value()) && !old_is(score);
            // After an appeal, the gradebook holds the very score that the teacher has adjusted.
            if (differs && !replace_grades_ && !old_is(grade->earned())) {
                kept.push_back(fmt::format("{}: {}, not {}", who, one_line(old), cell));
                continue;
            }
            if (differs) {
                replaced.push_back(fmt::format("{}: {} to {}", who, one_line(old), cell));
            }
            cells[student.row] = cell;
        }
    }

    Upload upload{write_upload(file_, table_, column_.index, cells)};
    auto& notes = upload.notes;
    notes.push_back(fmt::format("Filled \"{}\" for {} of {} students, out of {} points.",
                                one_line(table_.header().at(column_.index)), cells.size(),
                                table_.students.size(), column_.points));
    if (const std::string_view advice = upload_advice(table_); !advice.empty()) {
        notes.emplace_back(advice);
    }
    // What the teacher may have to act on comes first, since the absentees can fill a screen.
    append_list(notes, "Kept the grade that the gradebook holds (--replace-grades overwrites it)",
                kept);
    append_list(notes, "Had another grade, now replaced", replaced);
    notes.insert(notes.end(), rows.notes.begin(), rows.notes.end());
    append_list(notes, "Left as they were, with no score yet (JE)", unscored);
    append_list(notes, "Left as they were, being excused", excused);
    append_list(notes, "Left as they were, with no submission", absent);
    return upload;
}

}  // namespace lookback
