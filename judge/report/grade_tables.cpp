#include "judge/report/grade_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/classroom/class_figures.hpp"
#include "judge/report/wording.hpp"

namespace lookback {
namespace {

using Cell = TerminalColumn::Cell;

// With more, the rows would be wider than a terminal.
constexpr std::size_t most_part_columns = 20;

enum class Align { left, right };

// Gives a function that adds a column, with a cell for each of the rows.
auto column_adder(std::vector<TerminalColumn>& columns, const auto& rows, Align align) {
    return [&columns, &rows, align](std::string_view heading, const auto& cell_of) {
        TerminalColumn& column =
            columns.emplace_back(TerminalColumn{{{std::string(heading)}}, align == Align::right});
        std::ranges::transform(rows, std::back_inserter(column.cells), cell_of);
    };
}

std::string number_of(const Part& part, const Exercise& exercise) {
    return std::to_string(&part - exercise.parts.data() + 1);
}

Cell faint_cell(std::string text) {
    return {std::move(text), Paint::faint};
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

Cell accepted_parts_cell(const Grade& grade) {
    const std::vector<PartResult>& parts = grade.result.parts;
    const auto accepted = std::ranges::count(
        parts, Verdict::AC, [](const PartResult& part) { return part.result.verdict; });
    return {parts.empty() ? "" : fmt::format("{} of {}", accepted, parts.size())};
}

}  // namespace

Paint paint_of(Verdict verdict) {
    return verdict == Verdict::AC                             ? Paint::green
           : verdict == Verdict::JE || verdict == Verdict::NS ? Paint::yellow
                                                              : Paint::red;
}

std::string grade_table(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    std::vector<TerminalColumn> columns;
    const auto add = column_adder(columns, grades, Align::left);
    const auto add_number = column_adder(columns, grades, Align::right);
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
    add_number("score", score_cell);
    add("change", change_cell);
    if (exercise.parts.size() > most_part_columns) {
        add_number("parts accepted", accepted_parts_cell);
    } else {
        for (const Part& part : exercise.parts) {
            add_number(number_of(part, exercise), [&](const Grade& grade) {
                return part_cell(part_result(grade.result, part.name));
            });
        }
    }
    for (const Group& group : exercise.groups) {
        add(group.name.substr(0, group.name.find('-')), [&](const Grade& grade) {
            return verdict_cell(group_verdict(grade.result, group.name));
        });
    }
    add_number("time", [](const Grade& grade) { return faint_cell(time_text(grade.result)); });
    add_number("memory", [](const Grade& grade) { return faint_cell(memory_text(grade.result)); });
    add("mistake", [](const Grade& grade) {
        return Cell{fmt::to_string(fmt::join(mistake_ids(grade.result), ", "))};
    });
    return aligned_table(std::move(columns), colour);
}

std::string part_table(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    if (std::ranges::all_of(grades,
                            [](const Grade& grade) { return grade.result.parts.empty(); })) {
        return {};
    }
    std::vector<TerminalColumn> columns;
    const auto add = column_adder(columns, exercise.parts, Align::left);
    const auto add_number = column_adder(columns, exercise.parts, Align::right);
    add_number("", [&](const Part& part) { return Cell{number_of(part, exercise)}; });
    add("part", [](const Part& part) { return Cell{part.name}; });
    add_number("weight", [](const Part& part) { return Cell{fmt::format("{}", part.weight)}; });
    if (grades.size() == 1) {
        const auto own = [&](const Part& part) {
            const Result* result = part_result(grades.front().result, part.name);
            return result != nullptr ? *result : Result();
        };
        add("verdict", [&](const Part& part) { return verdict_cell(own(part).verdict); });
        add_number("score", [&](const Part& part) { return Cell{score_text(own(part).score)}; });
    } else {
        const ClassFigures figures = class_figures(grades);
        add_number("accepted", [&](const Part& part) {
            const auto own = figures.of_part(part.name);
            return Cell{own.scored > 0 ? fmt::format("{} of {}", own.accepted, own.scored) : ""};
        });
        add_number("mean", [&](const Part& part) {
            const auto own = figures.of_part(part.name);
            return Cell{own.scored > 0 ? fmt::format("{:.1f}", own.mean) : ""};
        });
    }
    return '\n' + aligned_table(std::move(columns), colour);
}

}  // namespace lookback
