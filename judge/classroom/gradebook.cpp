#include "judge/classroom/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

ClassTable exported_table(const SheetText& file) {
    auto table = find_class_table(file.text());
    if (!table || !table->system) {
        throw InputError(
            "found no header of Canvas (Student, ID), of Moodle's grading worksheet (Identifier) "
            "or "
            "of Blackboard (Username), with commas, semicolons or tabs between its cells");
    }
    if (table->students.empty()) {
        throw InputError("it has no students below its header");
    }
    return std::move(*table);
}

std::string id_key(std::string_view id) {
    return ascii_lowercase(std::string(id));
}

std::string name_and_id(std::string_view name, std::string_view id) {
    return one_line(id.empty() ? std::string(name) : fmt::format("{} ({})", name, id));
}

// Moodle names a team's folder by the group's id, which may equal some participant's.
std::set<std::string> moodle_groups(const ClassTable& table) {
    std::set<std::string> names;
    std::set<std::string> other_cells;
    for (const ClassTable::Student& student : table.students) {
        names.insert(folded(student.name));
        for (const Sheet::Cell& cell : table.sheet.rows[student.row].cells) {
            other_cells.insert(folded(cell.value));
        }
    }
    std::erase_if(other_cells, [&](const std::string& cell) { return names.contains(cell); });
    return other_cells;
}

struct Remark {
    std::string_view heading;
    std::vector<std::string> students;
};

}  // namespace

Gradebook::Gradebook(std::string_view bytes, std::string_view column, std::optional<double> points)
    : file_(bytes),
      table_(exported_table(file_)),
      column_(find_grade_column(table_, column, points)) {}

void Gradebook::check_against(const ClassWork& work) const {
    for (const CourseSystem system : work.systems) {
        if (system != table_.system) {
            throw InputError(fmt::format(
                "it is from {} and the submissions are from {}, so their ids cannot be matched",
                to_string(table_.system.value()), to_string(system)));
        }
    }
    if (work.systems.empty()) {
        throw InputError(
            "grades are matched by id, and these submissions carry none; grade the course system's "
            "download, with its file names as they came");
    }
}

Gradebook::Filled Gradebook::fill(std::span<const Graded> grades) const {
    Remark strangers{"Not in the gradebook"};
    Remark teams{"Not filled, being a group's work"};
    Remark absent{"Left as they were, with no submission"};
    Remark excused{"Left as they were, being excused"};
    Remark ungraded{"Left as they were, with no score (JE)"};
    Remark doubled{"Left as they were, with one id on two submissions"};
    Remark replaced{"Had another grade, now replaced"};

    std::set<std::string> enrolled;
    for (const ClassTable::Student& student : table_.students) {
        enrolled.insert(id_key(student.id));
    }
    const auto groups =
        table_.system == CourseSystem::moodle ? moodle_groups(table_) : std::set<std::string>();
    std::map<std::string, std::vector<const Result*>> results;
    for (const auto& [submission, result] : grades) {
        const std::string id = submission.student_id.value_or("");
        if (!groups.empty() && groups.contains(folded(submission.student))) {
            teams.students.push_back(submission.student);
        } else if (enrolled.contains(id_key(id))) {
            results[id_key(id)].push_back(&result);
        } else {
            strangers.students.push_back(name_and_id(submission.student, id));
        }
    }

    std::map<std::size_t, std::string> cells;
    for (const auto& [row, name, id] : table_.students) {
        const std::string_view old = table_.sheet.rows[row].at(column_.index);
        const auto& found = results[id_key(id)];
        const std::string who = name_and_id(name, id);
        if (is_one_of(folded(old), {"ex", "excused", "exempt", "exempted", "n/a"})) {
            excused.students.push_back(who);
        } else if (found.size() != 1) {
            (found.empty() ? absent : doubled).students.push_back(who);
        } else if (const auto score = found.front()->score) {
            cells[row] = column_.cell_for(*score);
            if (read_points(old) && read_points(old) != read_points(cells[row])) {
                replaced.students.push_back(fmt::format("{}: {} to {}", who, old, cells[row]));
            }
        } else {
            ungraded.students.push_back(who);
        }
    }

    Filled filled{file_.encode(table_.sheet.with_column(column_.index, cells))};
    filled.notes.push_back(fmt::format("Filled \"{}\" for {} of {} students, out of {} points.",
                                       one_line(table_.header().at(column_.index)), cells.size(),
                                       table_.students.size(), column_.points));
    for (const Remark* remark :
         {&strangers, &teams, &absent, &excused, &ungraded, &doubled, &replaced}) {
        if (!remark->students.empty()) {
            filled.notes.push_back(fmt::format("{}:", remark->heading));
        }
        for (const std::string& student : remark->students) {
            filled.notes.push_back("  " + student);
        }
    }
    return filled;
}

}  // namespace lookback
