#include "judge/report/terminal.hpp"

#include <fmt/core.h>

#include <map>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"
#include "judge/report/terminal_table.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

Paint paint_of(Verdict verdict) {
    return verdict == Verdict::AC                             ? Paint::green
           : verdict == Verdict::JE || verdict == Verdict::NS ? Paint::yellow
                                                              : Paint::red;
}

std::string student_text(const Grade& grade) {
    return name_and_id(grade.submission.student, grade.submission.student_id);
}

// So that no line that a student wrote can pass for one of the judge's.
std::string indented_text(std::string_view text) {
    std::string lines;
    for (const std::string_view line : lines_of(text)) {
        lines += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
    }
    return lines;
}

std::string grade_table(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    using Cell = TerminalColumn::Cell;
    constexpr bool on_right = true;
    std::vector<TerminalColumn> columns;
    const auto add = [&](std::string_view heading, const auto& cell_of, bool right = false) {
        TerminalColumn& column =
            columns.emplace_back(TerminalColumn{{{std::string(heading)}}, right});
        std::ranges::transform(grades, std::back_inserter(column.cells), cell_of);
    };
    const auto verdict_cell = [](std::optional<Verdict> verdict) {
        return verdict ? Cell{std::string(to_string(*verdict)), paint_of(*verdict)} : Cell();
    };
    const auto score_cell = [](const Grade& grade) {
        const bool open = !grade.score() && grade.result.verdict == Verdict::JE;
        return Cell{open ? "-" : score_text(grade.score()), Paint::bold};
    };
    const auto change_cell = [](const Grade& grade) {
        const bool penalised = grade.score() != grade.result.score;
        return Cell{grade.adjustment ? "adjusted"
                    : penalised      ? fmt::format("-{}%", grade.late_penalty)
                                     : "",
                    Paint::yellow};
    };
    add("student", [](const Grade& grade) { return Cell{grade.submission.student}; });
    add("id", [](const Grade& grade) { return Cell{grade.submission.student_id.value_or("")}; });
    add("late", [](const Grade& grade) {
        return Cell{grade.submission.late ? "late" : "", Paint::yellow};
    });
    add("language", [](const Grade& grade) { return Cell{language_text(grade.submission)}; });
    add("verdict", [&](const Grade& grade) { return verdict_cell(grade.result.verdict); });
    add("score", score_cell, on_right);
    add("change", change_cell);
    for (const Group& group : exercise.groups) {
        add(group.name.substr(0, group.name.find('-')), [&](const Grade& grade) {
            return verdict_cell(group_verdict(grade.result, group.name));
        });
    }
    add(
        "time",
        [](const Grade& grade) {
            return Cell{time_text(grade.result), Paint::faint};
        },
        on_right);
    add(
        "memory",
        [](const Grade& grade) {
            return Cell{memory_text(grade.result), Paint::faint};
        },
        on_right);
    add("mistake",
        [](const Grade& grade) { return Cell{grade.result.diagnosis.value_or(Diagnosis()).id}; });
    return aligned_table(std::move(columns), colour);
}

std::string review_text(std::span<const ReviewGroup> groups, std::span<const Grade> grades,
                        bool colour) {
    if (groups.empty()) {
        return {};
    }
    std::string text = painted("Needs a person", Paint::bold, colour) + '\n';
    for (const auto& [verdict, cause, places] : groups) {
        std::vector<std::string> students;
        students.reserve(places.size());
        for (const std::size_t place : places) {
            students.push_back(student_text(grades[place]));
        }
        text += fmt::format("  {} × {}  {}\n      {}\n", places.size(),
                            painted(std::string(to_string(verdict)), paint_of(verdict), colour),
                            cause, listed(students, students.size()));
    }
    return fmt::format("{}  {}\n\n", text, replaced(how_to_settle, ". ", ".\n  "));
}

std::string details_text(const Exercise& exercise, const Grade& grade, bool colour) {
    const Verdict verdict = grade.result.verdict;
    return fmt::format("{} ({}): {}\n{}\n",
                       painted(one_line(grade.submission.student), Paint::bold, colour),
                       one_line(grade.submission.file),
                       painted(std::string(title_of(verdict)), paint_of(verdict), colour),
                       indented_text(explanation_text(exercise, grade)));
}

// Of code that fails for one cause, the first stands for all. Where there is no code, the message
// is a line that names the student's files.
std::vector<bool> find_repeats(std::span<const ReviewGroup> groups, std::span<const Grade> grades) {
    std::vector<bool> repeats(grades.size());
    for (const ReviewGroup& group : groups) {
        for (const std::size_t place : std::span(group.grades).subspan(1)) {
            repeats[place] = std::holds_alternative<Source>(grades[place].submission.work);
        }
    }
    return repeats;
}

// A class has many students with the same note, such as that their function wants NumPy arrays.
std::string shared_notes_text(
    const std::map<std::string, std::vector<std::string>>& students_by_note, bool colour) {
    if (students_by_note.empty()) {
        return {};
    }
    std::string text = painted("Notes on how the code was called", Paint::bold, colour) + '\n';
    for (const auto& [note, students] : students_by_note) {
        text += fmt::format("  {}\n      {}\n", note, listed(students));
    }
    return text + '\n';
}

std::string figures_text(std::span<const Grade> grades, std::span<const ReviewGroup> groups) {
    const ClassFigures figures = class_figures(grades);
    std::string text = fmt::format("\n{} of {} accepted.", figures.accepted, figures.submitted);
    if (figures.mean) {
        text += fmt::format(" Mean score {:.1f}, median {}{}.", *figures.mean,
                            score_text(figures.median),
                            figures.scored == figures.submitted
                                ? ""
                                : fmt::format(", of the {} with a score", figures.scored));
    }
    std::size_t to_review = 0;
    for (const ReviewGroup& group : groups) {
        to_review += group.grades.size();
    }
    if (to_review > 0) {
        text +=
            fmt::format(" {} need{} a person: see the top.", to_review, to_review == 1 ? "s" : "");
    }
    return text + '\n';
}

}  // namespace

std::string grades_text(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    const bool whole_class = grades.size() > 1;
    const auto groups = whole_class ? needs_review(grades) : std::vector<ReviewGroup>();
    const std::vector<bool> repeats = find_repeats(groups, grades);
    std::string text = review_text(groups, grades, colour);
    std::map<std::string, std::vector<std::string>> students_by_note;
    for (std::size_t place = 0; place < grades.size(); ++place) {
        const Grade& grade = grades[place];
        const Result& result = grade.result;
        const bool failed = result.verdict != Verdict::AC && grade.handed_in && !repeats[place];
        if (failed || (!whole_class && !result.notes.empty())) {
            text += details_text(exercise, grade, colour);
            continue;
        }
        for (const std::string& note : result.notes) {
            students_by_note[one_line(note)].push_back(student_text(grade));
        }
    }
    text += shared_notes_text(students_by_note, colour) + grade_table(exercise, grades, colour);
    return whole_class ? text + figures_text(grades, groups) : text;
}

}  // namespace lookback
