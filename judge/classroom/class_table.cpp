#include "judge/classroom/class_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// The header is looked for among this many rows, within this many bytes.
constexpr std::size_t most_title_rows = 50;
constexpr std::size_t most_head_bytes = 256 << 10;

struct StudentColumns {
    std::optional<CourseSystem> system;
    std::optional<std::size_t> id;
    std::optional<std::size_t> name;
    std::optional<std::size_t> last_name;
};

// The number of "Participant 17", in any language.
std::string_view participant_number(std::string_view cell) {
    return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

bool is_translated_worksheet(const ClassTable& table) {
    if (table.header_row + 1 == table.sheet.rows.size() || table.headings.size() < 4) {
        return false;
    }
    const std::string_view first = table.sheet.rows[table.header_row + 1].at(0);
    const std::string_view word = first.substr(0, first.size() - participant_number(first).size());
    return word.size() >= 4 && word.size() < first.size() && std::ranges::none_of(word, is_digit) &&
           participant_number(table.header().at(0)).empty() &&
           std::ranges::none_of(table.headings, &std::string::empty);
}

bool is_blackboard_heading(std::string_view heading) {
    const std::size_t bar = heading.rfind("] |");
    return bar != heading.npos && is_digits(heading.substr(bar + 3));
}

std::optional<StudentColumns> student_columns(const ClassTable& table) {
    const auto id = table.column({"id"});
    const auto name = table.column({"name", "full name", "student", "student name"});
    const auto first_name = table.column({"first name", "firstname"});
    const auto last_name = table.column({"last name", "lastname"});
    const auto username = table.column({"username"});
    if (const auto identifier = table.column({"identifier"})) {
        return {{CourseSystem::moodle, identifier, name}};
    }
    if (id && table.column({"student", "lastname"})) {
        return {
            {CourseSystem::canvas, id, name ? name : first_name, name ? std::nullopt : last_name}};
    }
    if (username && (first_name || name)) {
        return {{CourseSystem::blackboard, username, first_name ? first_name : name, last_name}};
    }
    if (std::ranges::any_of(table.headings, is_blackboard_heading)) {
        // Translated headings keep their order: last name, first name, username.
        return username ? StudentColumns{CourseSystem::blackboard, username}
                        : StudentColumns{CourseSystem::blackboard, 2, 1, 0};
    }
    // Part of the way down a list of names, "Student, Test" is not a header.
    const auto own_id = id ? id : table.column({"student id", "student_id", "email"});
    if ((name && (own_id || table.header_row == 0)) || (first_name && last_name)) {
        return {{std::nullopt, own_id, name ? name : first_name, name ? std::nullopt : last_name}};
    }
    if (is_translated_worksheet(table)) {
        return {{CourseSystem::moodle, 0, 1}};
    }
    if (own_id && table.header_row == 0) {
        return {{std::nullopt, own_id}};
    }
    return std::nullopt;
}

void read_students(ClassTable& table, const StudentColumns& columns) {
    const Sheet& sheet = table.sheet;
    if (sheet.unclosed_quote_line != 0) {
        throw InputError(
            fmt::format("the quote opened on line {} is never closed", sheet.unclosed_quote_line));
    }
    for (std::size_t index = table.header_row + 1; index < sheet.rows.size(); ++index) {
        const Sheet::Row& row = sheet.rows[index];
        const auto cell = [&](std::optional<std::size_t> column) {
            return column ? row.at(*column) : "";
        };
        std::string_view id = cell(columns.id);
        id = columns.system == CourseSystem::moodle ? participant_number(id) : id;
        // A tool that takes the ID column for numbers with a gap writes 101 as 101.0.
        id.remove_suffix(columns.system == CourseSystem::canvas && id.ends_with(".0") ? 2 : 0);
        const std::string name(
            trimmed(fmt::format("{} {}", cell(columns.name), cell(columns.last_name))));
        if (columns.system == CourseSystem::canvas && id.empty() && table.students.empty() &&
            folded(name) == "points possible") {
            table.points_row = index;
        }
        const bool repeats_header = !id.empty() && id == table.header().at(*columns.id);
        if (repeats_header || (id.empty() && (columns.system || name.empty()))) {
            continue;
        }
        // A name with an unquoted comma pushes every later cell one column on.
        for (std::size_t extra = table.headings.size(); extra < row.cells.size(); ++extra) {
            if (!row.at(extra).empty()) {
                throw InputError(fmt::format(
                    "line {} has more cells than the header; put quotes round any that holds '{}'",
                    sheet.line_of(row), sheet.delimiter));
            }
        }
        if (columns.system == CourseSystem::canvas && !is_digits(id)) {
            throw InputError(fmt::format("line {} has {} where Canvas puts the student's ID",
                                         sheet.line_of(row), quoted_word(id)));
        }
        table.students.push_back({index, name.empty() ? std::string(id) : name, std::string(id)});
    }
}

}  // namespace

std::optional<std::size_t> ClassTable::column(Words names) const {
    const auto found = std::ranges::find_first_of(headings, names);
    return found == headings.end() ? std::nullopt
                                   : std::optional<std::size_t>(found - headings.begin());
}

std::optional<ClassTable> find_class_table(std::string_view text) {
    // A course system's header outranks a plain one, which a title such as "Name: CS 101" may seem.
    std::optional<std::pair<ClassTable, StudentColumns>> best;
    const auto rank = [](const ClassTable& table, const StudentColumns& columns) {
        return std::pair(columns.system.has_value(), table.headings.size());
    };
    for (const char delimiter : {',', ';', '\t'}) {
        ClassTable table{Sheet(text.substr(0, most_head_bytes), delimiter)};
        for (; table.header_row < std::min(table.sheet.rows.size(), most_title_rows);
             ++table.header_row) {
            table.headings.clear();
            for (const Sheet::Cell& cell : table.header().cells) {
                table.headings.push_back(folded(cell.value));
            }
            while (!table.headings.empty() && table.headings.back().empty()) {
                table.headings.pop_back();
            }
            const auto columns = student_columns(table);
            if (columns && (!best || rank(table, *columns) > rank(best->first, best->second))) {
                best = {table, *columns};
            }
            if (columns && columns->system) {
                break;
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    auto& [table, columns] = *best;
    table.sheet = Sheet(text, table.sheet.delimiter);
    table.system = columns.system;
    table.identity_columns = {columns.id, columns.name, columns.last_name};
    read_students(table, columns);
    return std::move(table);
}

}  // namespace lookback
