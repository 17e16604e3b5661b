#include "judge/classroom/gradebook/grade_column.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_listed_headings = 30;
constexpr double most_points = 1e6;

struct Assignment {
    std::size_t index;
    std::string_view title;
    std::string_view points;
};

// Canvas: "Title (id)", with its points in the row for them.
std::optional<Assignment> canvas_assignment(const ClassTable& table, std::size_t index) {
    const std::string_view heading = table.header().at(index);
    const std::size_t open = heading.rfind('(');
    const bool numbered = open != heading.npos && heading.ends_with(')') &&
                          is_digits(heading.substr(open + 1, heading.size() - open - 2));
    const auto points = table.points_row ? table.sheet.rows[*table.points_row].at(index) : "";
    // A column that the teacher added has no id, and becomes a new assignment on upload.
    if (!numbered && !read_points(points)) {
        return std::nullopt;
    }
    return Assignment{index, numbered ? heading.substr(0, open) : heading, points};
}

// Blackboard: "Title [Total Pts: 10 Score] |id".
std::optional<Assignment> blackboard_assignment(const ClassTable& table, std::size_t index) {
    const std::string_view heading = table.header().at(index);
    const std::size_t open = heading.rfind('[');
    if (open == heading.npos || heading.find('|', open) == heading.npos) {
        return std::nullopt;
    }
    const auto words = pieces(heading.substr(open), " :[]");
    const auto points = std::ranges::find_if(words, [](auto word) { return is_digit(word[0]); });
    return Assignment{index, heading.substr(0, open), points == words.end() ? "" : *points};
}

// Moodle's worksheet: the grade, then its maximum, which in any language is one number all the way
// down.
std::optional<Assignment> moodle_assignment(const ClassTable& table, std::size_t index) {
    const auto grade = table.column({"grade"});
    const std::size_t maximum = table.column({"maximum grade"}).value_or(index + 1);
    const auto maximum_of = [&](const auto& student) {
        return table.sheet.rows[student.row].at(maximum);
    };
    const std::string_view points = maximum_of(table.students.front());
    const bool uniform = read_points(points) && std::ranges::all_of(table.students, [&](auto& one) {
                             return read_points(maximum_of(one)) == read_points(points);
                         });
    if (grade ? index != *grade : !uniform) {
        return std::nullopt;
    }
    return Assignment{index, table.header().at(index), uniform ? points : ""};
}

// Moodle's gradebook: "Assignment: Title (Real)". It does not say what the item is worth.
std::optional<Assignment> moodle_grade_item(const ClassTable& table, std::size_t index) {
    const std::string_view heading = table.header().at(index);
    const std::string& key = table.headings[index];
    if (!key.ends_with("(real)") || key.ends_with(" total (real)")) {
        return std::nullopt;
    }
    const std::string_view item = heading.substr(0, heading.rfind('('));
    const std::size_t colon = item.find(": ");
    return Assignment{index, colon == item.npos ? item : item.substr(colon + 2), ""};
}

std::vector<Assignment> assignments_of(const ClassTable& table) {
    const auto format = table.columns.format;
    const auto read = format == ExportFormat::canvas             ? canvas_assignment
                      : format == ExportFormat::moodle_worksheet ? moodle_assignment
                      : format == ExportFormat::moodle_gradebook ? moodle_grade_item
                                                                 : blackboard_assignment;
    std::vector<Assignment> assignments;
    for (std::size_t index = 0; index < table.headings.size(); ++index) {
        const bool identifies = table.columns.identifies(index);
        if (const auto assignment = identifies ? std::nullopt : read(table, index)) {
            // When everybody has the same grade already, the column before it looks like one too.
            if (format == ExportFormat::moodle_worksheet && !assignments.empty() &&
                assignments.back().index + 1 == index) {
                assignments.pop_back();
            }
            assignments.push_back(*assignment);
        }
    }
    return assignments;
}

std::string headings_of(const ClassTable& table, const std::vector<Assignment>& assignments) {
    std::vector<std::string> headings;
    headings.reserve(assignments.size());
    for (const Assignment& assignment : assignments) {
        headings.push_back(fmt::format("\"{}\"", one_line(table.header().at(assignment.index))));
    }
    return listed(headings, most_listed_headings);
}

Assignment named_assignment(const ClassTable& table, std::string_view name) {
    const std::vector<Assignment> all = assignments_of(table);
    if (all.empty()) {
        throw InputError("it has no column that takes points; export it again with the assignment");
    }
    const std::string wanted = folded(name);
    std::vector<Assignment> matches;
    std::ranges::copy_if(all, std::back_inserter(matches), [&](const Assignment& one) {
        return name.empty() || folded(table.header().at(one.index)) == wanted ||
               folded(one.title) == wanted ||
               table.headings[one.index] == heading_key(name) + " (real)";
    });
    if (matches.empty()) {
        const std::string known = headings_of(table, all);
        const bool legacy = known.find("\uFFFD") != known.npos;
        throw InputError(fmt::format(
            "no grade column is called \"{}\"; it has {}{}", name, known,
            legacy ? ". Its headings are in a legacy code page: save it as CSV in UTF-8" : ""));
    }
    if (matches.size() > 1) {
        throw InputError(fmt::format("{} could each be the column; give --column one whole heading",
                                     headings_of(table, matches)));
    }
    return matches.front();
}

// The mark in the points, or else in the first number that has one, or else the delimiter's.
char decimal_mark_of(const ClassTable& table, std::string_view points) {
    // Moodle takes a point in every language, and cuts a number off at any other mark but the
    // user's own.
    if (table.is_moodles()) {
        return '.';
    }
    const auto has_mark = [](std::string_view cell) {
        return contains_any(cell, {".", ","}) && read_points(cell);
    };
    for (const Sheet::Row& row : std::span(table.sheet.rows).subspan(table.header_row)) {
        for (std::size_t index = 0; index < row.cells.size() && !has_mark(points); ++index) {
            points = row.at(index);
        }
    }
    const bool comma =
        has_mark(points) ? contains_any(points, {","}) : table.sheet.delimiter == ';';
    return comma ? ',' : '.';
}

}  // namespace

std::optional<double> read_points(std::string_view cell) {
    std::string number(cell);
    std::ranges::replace(number, ',', '.');
    std::string_view rest = number;
    const auto value = take_decimal(rest);
    return value && rest.empty() && std::isfinite(*value) ? value : std::nullopt;
}

std::string GradeColumn::cell_for(double score) const {
    std::string cell = fmt::format("{:.2f}", std::round(score * points) / 100);
    cell.erase(cell.find_last_not_of('0') + 1);
    if (cell.ends_with('.')) {
        cell.pop_back();
    }
    std::ranges::replace(cell, '.', decimal_mark);
    return cell;
}

GradeColumn find_grade_column(const ClassTable& table, std::string_view name,
                              std::optional<double> points) {
    const Assignment assignment = named_assignment(table, name);
    const std::string heading = headings_of(table, {assignment});
    const std::string_view stated = assignment.points;
    if (!points) {
        const char grouping = table.sheet.delimiter == ';' ? '.' : ',';
        constexpr std::size_t group_bytes = std::string_view(",000").size();
        if (stated.size() > group_bytes && stated[stated.size() - group_bytes] == grouping) {
            throw InputError(
                fmt::format("{} is worth \"{}\" points, where '{}' may mark decimals or thousands; "
                            "give --points",
                            heading, stated, grouping));
        }
        points = read_points(stated);
    }
    if (!points || !(*points > 0 && *points <= most_points)) {
        throw InputError(fmt::format(
            "the points possible for {} are missing, or are not one positive number; give --points",
            heading));
    }
    return {assignment.index, *points, decimal_mark_of(table, stated)};
}

}  // namespace lookback
