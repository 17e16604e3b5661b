#include "judge/report/csv.hpp"

#include <fmt/format.h>

#include <functional>

#include "judge/classroom/rosters/sheet.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// An apostrophe goes before each sign that could start a formula: at the start of the cell, and
// after a semicolon, where a spreadsheet set up for decimal commas starts another cell.
std::string inert_cell(std::string_view value) {
    std::string text;
    bool at_start = true;
    for (const char letter : one_line(value)) {
        if (at_start && std::string_view("=+-@").find(letter) != std::string_view::npos) {
            text += '\'';
        }
        text += letter;
        at_start = letter == ';' || (at_start && (letter == ' ' || letter == '"'));
    }
    return text.find_first_of(",;\"") == text.npos ? text : quoted_cell(text);
}

struct CsvColumn {
    std::string_view heading;
    std::function<std::string(const Grade&)> cell;
};

std::string yes_or_no(bool yes) {
    return yes ? "yes" : "no";
}

// A cell such as "softmax: no-shift | adam: no-bias-correction".
auto for_each_part(std::string (*text_of)(const Result&)) {
    return [text_of](const Grade& grade) {
        std::vector<std::string> texts;
        for (const auto& [part, result] : results_by_part(grade.result)) {
            if (const std::string text = text_of(result); !text.empty()) {
                texts.push_back(part.empty() ? text : fmt::format("{}: {}", part, text));
            }
        }
        return fmt::to_string(fmt::join(texts, " | "));
    };
}

// Scripts may count on the order, so new columns go at the end.
std::vector<CsvColumn> grade_columns(const Exercise& exercise) {
    std::vector<CsvColumn> columns;
    const auto add = [&](std::string_view heading, auto cell) {
        columns.push_back({heading, cell});
    };
    add("student", [](const Grade& grade) { return grade.submission.student; });
    add("student_id", [](const Grade& grade) { return grade.submission.student_id.value_or(""); });
    add("file", [](const Grade& grade) { return grade.submission.file; });
    add("language", [](const Grade& grade) { return language_text(grade.submission); });
    add("late", [](const Grade& grade) { return yes_or_no(grade.submission.late); });
    add("verdict", [](const Grade& grade) { return std::string(to_string(grade.result.verdict)); });
    add("score", [](const Grade& grade) { return score_text(grade.score()); });
    for (const Part& part : exercise.parts) {
        add(part.name, [&part](const Grade& grade) {
            const Result* result = part_result(grade.result, part.name);
            return result != nullptr ? score_text(result->score) : "";
        });
    }
    for (const Group& group : exercise.parts.empty() ? std::span<const Group>(exercise.groups)
                                                     : std::span<const Group>()) {
        add(group.name, [name = group.name](const Grade& grade) {
            const auto verdict = group_verdict(grade.result, name);
            return std::string(verdict ? to_string(*verdict) : "");
        });
    }
    add("diagnosis", for_each_part([](const Result& result) {
            return result.diagnosis.value_or(Diagnosis()).id;
        }));
    add("message", [](const Grade& grade) { return grade.result.message; });
    add("notes",
        [](const Grade& grade) { return fmt::to_string(fmt::join(grade.result.notes, " ")); });
    add("judge_score",
        [](const Grade& grade) { return grade.handed_in ? score_text(grade.result.score) : ""; });
    add("after_walkthrough", [](const Grade& grade) { return yes_or_no(grade.after_walkthrough); });
    add("adjusted", [](const Grade& grade) { return yes_or_no(grade.adjustment.has_value()); });
    add("teacher_note",
        [](const Grade& grade) { return grade.adjustment.value_or(Adjustment()).note; });
    add("clues", for_each_part([](const Result& result) {
            std::string text;
            for (const Clue& clue : result.clues) {
                text += (text.empty() ? "" : " ") + clue.text;
            }
            return text;
        }));
    add("forbidden", for_each_part([](const Result& result) { return result.forbidden; }));
    return columns;
}

}  // namespace

std::string csv_table(std::span<const std::vector<std::string>> rows) {
    std::string table = "\uFEFF";
    for (const auto& row : rows) {
        for (const std::string& cell : row) {
            table += &cell == row.data() ? "" : ",";
            table += inert_cell(cell);
        }
        table += "\r\n";
    }
    return table;
}

std::string grades_csv(const Exercise& exercise, std::span<const Grade> grades) {
    std::vector<std::vector<std::string>> rows(grades.size() + 1);
    for (const auto& [heading, cell] : grade_columns(exercise)) {
        rows.front().emplace_back(heading);
        for (std::size_t index = 0; index < grades.size(); ++index) {
            rows[index + 1].push_back(cell(grades[index]));
        }
    }
    return csv_table(rows);
}

}  // namespace lookback
