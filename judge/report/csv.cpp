#include "judge/report/csv.hpp"

#include "judge/classroom/sheet.hpp"
#include "judge/report/summary.hpp"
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

std::string grades_csv(std::span<const Graded> grades) {
    std::vector<std::vector<std::string>> rows{
        {"student", "student_id", "file", "language", "late", "verdict", "score"}};
    for (const Group& group : default_groups) {
        rows.front().emplace_back(group.name);
    }
    rows.front().insert(rows.front().end(), {"diagnosis", "message"});
    for (const auto& [submission, result] : grades) {
        auto& row = rows.emplace_back(std::vector<std::string>{
            submission.student, submission.student_id.value_or(""), submission.file,
            language_text(submission), submission.late ? "yes" : "no",
            std::string(to_string(result.verdict)), score_text(result)});
        for (const Group& group : default_groups) {
            const auto verdict = group_verdict(result, group.name);
            row.emplace_back(verdict ? to_string(*verdict) : "");
        }
        row.push_back(result.diagnosis ? result.diagnosis->id : "");
        row.push_back(result.message);
    }
    return csv_table(rows);
}

}  // namespace lookback
