#include "judge/report/grade_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/classroom/class_figures.hpp"
#include "judge/report/wording.hpp"

namespace lookback {
namespace {

using Cell = TerminalColumn::Cell;

constexpr bool on_right = true;

// Gives a function that adds a column, with a cell for each of the rows.
auto column_adder(std::vector<TerminalColumn>& columns, const auto& rows) {
    return [&](std::string_view heading, const auto& cell_of, bool right = false) {
        TerminalColumn& column =
            columns.emplace_back(TerminalColumn{{{std::string(heading)}}, right});
        std::ranges::transform(rows, std::back_inserter(column.cells), cell_of);
    };
}

Cell verdict_cell(std::optional<Verdict> verdict) {
    return verdict ? Cell{std::string(to_string(*verdict)), paint_of(*verdict)} : Cell();
}

// Its verdict stands in for a score that it lacks.
Cell part_cell(const Result* part) {
    return part == nullptr ? Cell()
           : part->score   ? Cell{score_text(part->score), paint_of(part->verdict)}
                           : verdict_cell(part->verdict);
}

}  // namespace

Paint paint_of(Verdict verdict) {
    return verdict == Verdict::AC                             ? Paint::green
           : verdict == Verdict::JE || verdict == Verdict::NS ? Paint::yellow
                                                              : Paint::red;
}

std::string grade_table(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    std::vector<TerminalColumn> columns;
    const auto add = column_adder(columns, grades);
    const auto score_cell = [](const Grade& grade) {
        const bool open =
            !grade.score() && (grade.result.verdict == Verdict::JE || !grade.handed_in);
        return Cell{open ? "-" : score_text(grade.score()), Paint::bold};
    };
    const auto change_cell = [](const Grade& grade) {
        const bool penalised = grade.earned() != grade.result.score;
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
    for (const Part& part : exercise.parts) {
        add(
            std::to_string(&part - exercise.parts.data() + 1),
            [&](const Grade& grade) { return part_cell(part_result(grade.result, part.name)); },
            on_right);
    }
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
    add("mistake", [](const Grade& grade) {
        return Cell{fmt::to_string(fmt::join(mistake_ids(grade.result), ", "))};
    });
    return aligned_table(std::move(columns), colour);
}

std::string part_table(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    const ClassFigures figures = class_figures(grades);
    if (std::ranges::all_of(grades,
                            [](const Grade& grade) { return grade.result.parts.empty(); })) {
        return {};
    }
    std::vector<TerminalColumn> columns;
    const auto add = column_adder(columns, exercise.parts);
    add(
        "",
        [&](const Part& part) { return Cell{std::to_string(&part - exercise.parts.data() + 1)}; },
        on_right);
    add("part", [](const Part& part) { return Cell{part.name}; });
    add(
        "weight", [](const Part& part) { return Cell{fmt::format("{}", part.weight)}; }, on_right);
    if (grades.size() == 1) {
        const auto own = [&](const Part& part) {
            const Result* result = part_result(grades.front().result, part.name);
            return result != nullptr ? *result : Result();
        };
        add("verdict", [&](const Part& part) { return verdict_cell(own(part).verdict); });
        add(
            "score", [&](const Part& part) { return Cell{score_text(own(part).score)}; }, on_right);
    } else {
        const auto figures_of = [&](const Part& part) {
            const auto found =
                std::ranges::find(figures.parts, part.name, &ClassFigures::PartFigures::name);
            return found != figures.parts.end() ? *found : ClassFigures::PartFigures();
        };
        add(
            "accepted",
            [&](const Part& part) {
                const auto own = figures_of(part);
                return Cell{own.scored > 0 ? fmt::format("{} of {}", own.accepted, own.scored)
                                           : ""};
            },
            on_right);
        add(
            "mean",
            [&](const Part& part) {
                const auto own = figures_of(part);
                return Cell{own.scored > 0 ? fmt::format("{:.1f}", own.mean) : ""};
            },
            on_right);
    }
    return '\n' + aligned_table(std::move(columns), colour);
}

}  // namespace lookback
