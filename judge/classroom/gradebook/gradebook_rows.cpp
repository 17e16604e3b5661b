#include "judge/classroom/gradebook/gradebook_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/classroom/rosters/student_pairing.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Moodle names a team's folder by the group's name and id, and that id may equal some
// participant's. A download is by teams if any of its names is in the worksheet, but not as a
// student's. Then only folders with a student's name are a student's.
std::vector<bool> find_moodle_teams(const ClassTable& table, std::span<const Grade> grades) {
    std::vector<bool> teams(grades.size());
    if (table.columns.format != ExportFormat::moodle_worksheet) {
        return teams;
    }
    std::set<std::string> names;
    std::set<std::string> cells;
    for (const ClassTable::Student& student : table.students) {
        names.insert(name_key(student.name));
        const Sheet::Row& row = table.sheet.rows[student.row];
        for (const Sheet::Cell& cell : row.cells) {
            cells.insert(name_key(cell.value));
        }
        // With blind marking, every folder is named "Participant".
        const std::string_view identifier = row.at(table.columns.identifiers.front().index);
        names.insert(
            name_key(identifier.substr(0, identifier.size() - final_number(identifier).size())));
    }
    bool by_teams = table.column({"group"}).has_value();
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Grade& grade = grades[index];
        const std::string name = name_key(grade.submission.student);
        const bool from_folder = grade.identifiers.size() == 1 &&
                                 grade.identifiers.front().kind == IdentifierKind::participant;
        teams[index] = from_folder && !names.contains(name);
        by_teams = by_teams || (teams[index] && !name.empty() && cells.contains(name));
    }
    return by_teams ? teams : std::vector<bool>(grades.size());
}

std::string student_of(const Grade& grade) {
    return name_and_id(grade.submission.student, grade.submission.student_id);
}

}  // namespace

GradebookRows match_gradebook_rows(const ClassTable& table, std::span<const Grade> grades) {
    std::vector<Identity> rows;
    rows.reserve(table.students.size());
    for (const ClassTable::Student& student : table.students) {
        rows.push_back({student.name, student.identifiers});
    }
    const std::vector<bool> is_team = find_moodle_teams(table, grades);
    std::vector<std::string> teams;
    std::vector<const Grade*> individuals;
    std::vector<Identity> known;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Grade& grade = grades[index];
        if (is_team[index]) {
            teams.push_back(grade.submission.student);
        } else {
            individuals.push_back(&grade);
            known.push_back({grade.submission.student, grade.identifiers});
        }
    }

    const Pairing pairing = pair_students(rows, known);
    GradebookRows matched{std::vector<const Grade*>(rows.size()), std::vector<bool>(rows.size())};
    std::vector<bool> placed(known.size());
    std::size_t by_name = 0;
    for (const auto& [row, student, agreements] : pairing.pairs) {
        matched.grades[row] = individuals[student];
        placed[student] = true;
        by_name += agreements == 0 ? 1 : 0;
    }
    std::vector<std::string> unclear;
    for (const Pairing::Doubt& doubt : pairing.doubts) {
        for (const std::size_t row : doubt.rows) {
            matched.unclear[row] = true;
            unclear.push_back(name_and_id(rows[row].name, table.students[row].shown_id()));
        }
        for (const std::size_t student : doubt.known) {
            placed[student] = true;
        }
    }
    std::vector<std::string> strangers;
    for (std::size_t student = 0; student < known.size(); ++student) {
        const Grade& grade = *individuals[student];
        if (!placed[student] && (grade.handed_in || grade.adjustment)) {
            strangers.push_back(student_of(grade));
        }
    }
    if (by_name > 0) {
        matched.notes.push_back(
            fmt::format("Matched {} by name, with no id on both sides to go by.", by_name));
    }
    append_list(matched.notes, "Not in the gradebook", strangers);
    append_list(matched.notes, "Not filled, being a group's work", teams);
    append_list(matched.notes, "Left as they were, since it is unclear which work is theirs",
                unclear);
    return matched;
}

}  // namespace lookback
