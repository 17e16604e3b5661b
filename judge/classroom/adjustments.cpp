#include "judge/classroom/adjustments.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_note = 10'000;

struct AdjustmentColumns {
    std::size_t header_row;
    std::size_t id;
    std::size_t score;
    std::optional<std::size_t> note;
};

std::optional<AdjustmentColumns> find_adjustment_columns(const Sheet& sheet) {
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        const auto column = [&](Words names) -> std::optional<std::size_t> {
            for (std::size_t index = 0; index < sheet.rows[row].cells.size(); ++index) {
                if (is_one_of(heading_key(sheet.rows[row].at(index)), names)) {
                    return index;
                }
            }
            return std::nullopt;
        };
        const auto id = column({"id", "student id"});
        if (const auto score = id ? column({"score"}) : std::nullopt) {
            return {{row, *id, *score, column({"note", "notes"})}};
        }
    }
    return std::nullopt;
}

AdjustmentRow adjustment_in(const Sheet::Row& row, const AdjustmentColumns& columns) {
    const std::string_view id = row.at(columns.id);
    const std::string_view cell = row.at(columns.score);
    const auto score =
        read_points(trimmed(cell.substr(0, cell.size() - (cell.ends_with('%') ? 1 : 0))));
    const std::string note = printable(columns.note ? row.at(*columns.note) : "");
    if (id.empty()) {
        throw InputError(fmt::format("line {} has no id", row.line));
    }
    if (!score || !(*score >= 0 && *score <= full_score)) {
        throw InputError(fmt::format("line {} has {} for a score, which must be from 0 to {}",
                                     row.line, cell.empty() ? "nothing" : quoted_word(cell),
                                     full_score));
    }
    if (contains(note + one_line(id), "\uFFFD")) {
        throw InputError(
            fmt::format("line {} is not text in UTF-8; save the file as UTF-8", row.line));
    }
    if (note.size() > longest_note) {
        throw InputError(
            fmt::format("the note on line {} is longer than {} bytes", row.line, longest_note));
    }
    return {one_line(id), {std::abs(*score), note}, row.line};
}

// Everybody whom an adjustment may be for, by each way of naming them.
class StudentIndex {
public:
    StudentIndex(const Gradebook* gradebook, std::vector<Grade>& grades) : grades_(grades) {
        if (gradebook != nullptr) {
            students_ = gradebook->students(grades);
        }
        std::vector<bool> listed(grades.size());
        for (std::size_t index = 0; index < students_.size(); ++index) {
            const Gradebook::Student& student = students_[index];
            for (const Identifier& identifier : student.identifiers) {
                add(identifier.value == student.id ? gradebook_id : other_id, identifier.value,
                    index);
            }
            if (student.grade) {
                listed[*student.grade] = true;
                add(submission_id, grades[*student.grade].submission.student_id.value_or(""),
                    index);
            }
        }
        for (std::size_t grade = 0; grade < grades.size(); ++grade) {
            const Submission& submission = grades[grade].submission;
            if (!listed[grade]) {
                add(submission_id, submission.student_id.value_or(submission.student),
                    students_.size());
                students_.push_back({.name = submission.student, .grade = grade});
            }
        }
    }

    // Null if the id is nobody's.
    Grade* grade_for(const AdjustmentRow& row) {
        const auto found = by_id_.find(identifier_key(row.id));
        if (found == by_id_.end()) {
            return nullptr;
        }
        const std::set<std::size_t>& indices = found->second.begin()->second;
        if (indices.size() > 1) {
            throw InputError(fmt::format("{} on line {} could be any of {} students", row.id,
                                         row.line, indices.size()));
        }
        Gradebook::Student& student = students_[*indices.begin()];
        if (!student.grade) {
            student.grade = grades_.size();
            const Result nothing{.verdict = Verdict::NS,
                                 .score = 0,
                                 .message = "No work of this student's was graded."};
            grades_.push_back(
                {.submission = {.student = student.name, .student_id = student.id, .work = nothing},
                 .result = nothing,
                 .identifiers = student.identifiers,
                 .handed_in = false});
        }
        return &grades_[*student.grade];
    }

private:
    // The first decides: a Moodle group's id may also be some participant's.
    enum Precedence { gradebook_id, submission_id, other_id };

    void add(Precedence precedence, std::string_view id, std::size_t student) {
        by_id_[identifier_key(id)][precedence].insert(student);
    }

    std::vector<Grade>& grades_;
    std::vector<Gradebook::Student> students_;
    std::map<std::string, std::map<Precedence, std::set<std::size_t>>> by_id_;
};

}  // namespace

std::vector<AdjustmentRow> read_adjustments(std::string_view bytes) {
    const SheetText file(bytes);
    for (const char delimiter : sheet_delimiters) {
        const Sheet sheet(file.text(), delimiter);
        const auto columns = find_adjustment_columns(sheet);
        if (!columns) {
            continue;
        }
        sheet.require_closed_quotes();
        std::vector<AdjustmentRow> rows;
        for (const Sheet::Row& row : std::span(sheet.rows).subspan(columns->header_row + 1)) {
            sheet.require_at_most(row, sheet.rows[columns->header_row].cells.size());
            rows.push_back(adjustment_in(row, *columns));
        }
        return rows;
    }
    throw InputError("it has no header with the columns id, score and note");
}

std::vector<std::string> apply_adjustments(std::span<const AdjustmentRow> rows,
                                           const Gradebook* gradebook, std::vector<Grade>& grades) {
    StudentIndex students(gradebook, grades);
    std::vector<std::string> nobodys;
    for (const AdjustmentRow& row : rows) {
        Grade* grade = students.grade_for(row);
        if (grade == nullptr) {
            nobodys.push_back(fmt::format("{}, on line {}", row.id, row.line));
        } else if (grade->adjustment) {
            throw InputError(
                fmt::format("line {} is the second for {}", row.line,
                            name_and_id(grade->submission.student, grade->submission.student_id)));
        } else {
            grade->adjustment = row.adjustment;
        }
    }
    std::vector<std::string> notes;
    append_list(notes, "Adjustments that were not used, since no student here has the id", nobodys);
    return notes;
}

}  // namespace lookback
