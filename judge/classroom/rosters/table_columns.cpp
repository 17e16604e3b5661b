#include "judge/classroom/rosters/table_columns.hpp"

#include <algorithm>

#include "judge/classroom/rosters/class_table.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using Column = std::optional<std::size_t>;

// In any language, Moodle's worksheet starts each row with a word and a number: "Participant 17".
bool is_translated_worksheet(const ClassTable& table) {
    constexpr std::size_t fewest_columns = 4;
    constexpr std::size_t shortest_word = 4;  // so that an id such as "S17" is not taken for one
    if (table.header_row + 1 == table.sheet.rows.size() || table.headings.size() < fewest_columns) {
        return false;
    }
    const std::string_view first = table.sheet.rows[table.header_row + 1].at(0);
    const std::string_view word = first.substr(0, first.size() - final_number(first).size());
    return word.size() >= shortest_word && word.size() < first.size() &&
           std::ranges::none_of(word, is_digit) && final_number(table.header().at(0)).empty() &&
           std::ranges::none_of(table.headings, &std::string::empty);
}

bool is_blackboard_heading(std::string_view heading) {
    const std::size_t bar = heading.rfind("] |");
    return bar != heading.npos && is_digits(heading.substr(bar + 3));
}

bool is_moodle_gradebook_heading(std::string_view heading) {
    return ends_with_any(heading, {" (real)", " (percentage)", " (letter)"}) ||
           heading == "last downloaded from this course";
}

Column first_column_where(const ClassTable& table, const auto& fits) {
    for (std::size_t index = 0; index < table.headings.size(); ++index) {
        if (fits(index)) {
            return index;
        }
    }
    return std::nullopt;
}

Column number_column(const ClassTable& table) {
    const Column known =
        table.column({"sis user id", "id number", "idnumber", "student id", "studentid",
                      "student number", "student no", "sid", "matrikelnummer", "matricule"});
    // Such as "University ID" and "Roll number".
    return known ? known : first_column_where(table, [&](std::size_t index) {
        const std::string& heading = table.headings[index];
        return ends_with_any(heading, {" id", " number"}) &&
               !contains_any(heading, {"login", "net", "integration", "section", "group", "team",
                                       "class", "course", "room", "phone", "attempt", ":"});
    });
}

// In another language, it is the column that holds addresses.
Column email_column(const ClassTable& table) {
    const Column known = table.column({"email", "e mail", "email address", "e mail address"});
    if (known || table.header_row + 1 == table.sheet.rows.size()) {
        return known;
    }
    return first_column_where(table, [&](std::size_t index) {
        return is_email_address(table.sheet.rows[table.header_row + 1].at(index)) &&
               !is_email_address(table.header().at(index));
    });
}

void add_identifier(StudentColumns& columns, IdentifierKind kind, Column index) {
    if (index) {
        columns.identifiers.push_back({kind, *index});
    }
}

// The names and identifiers that the headings announce, whatever system they are from.
StudentColumns columns_by_heading(const ClassTable& table) {
    const Column whole =
        table.column({"name", "full name", "fullname", "student", "student name", "sortable name"});
    const Column first = table.column({"first name", "firstname", "first", "given name", "forename",
                                       "vorname", "prénom", "nombre"});
    const Column last = table.column({"last name", "lastname", "last", "surname", "family name",
                                      "nachname", "nom", "apellido", "apellidos"});
    StudentColumns columns;
    // Beside only one half of a name, "Name" is the other half.
    if (whole && whole == table.column({"name"}) && first.has_value() != last.has_value()) {
        columns.name = first ? first : whole;
        columns.last_name = last ? last : whole;
    } else if (whole || !first) {
        columns.name = whole ? whole : last;
    } else {
        columns.name = first;
        columns.last_name = last;
    }
    add_identifier(columns, IdentifierKind::username,
                   table.column({"username", "user name", "login", "login id", "sis login id",
                                 "netid", "net id"}));
    add_identifier(columns, IdentifierKind::id, table.column({"id"}));
    add_identifier(columns, IdentifierKind::number, number_column(table));
    add_identifier(columns, IdentifierKind::email, email_column(table));
    return columns;
}

// Says which system wrote the table, and puts the identifier that it goes by first.
StudentColumns as_export(StudentColumns columns, ExportFormat format, IdentifierKind kind,
                         Column index) {
    columns.format = format;
    if (index) {
        std::erase_if(columns.identifiers, [&](const auto& other) {
            return other.index == *index && other.kind != IdentifierKind::email;
        });
        columns.identifiers.insert(columns.identifiers.begin(), {kind, *index});
    }
    return columns;
}

}  // namespace

bool StudentColumns::identifies(std::size_t column) const {
    return column == name || column == last_name ||
           std::ranges::count(identifiers, column, &IdentifierColumn::index) > 0;
}

std::optional<StudentColumns> find_student_columns(const ClassTable& table) {
    StudentColumns columns = columns_by_heading(table);
    const Column id = table.column({"id"});
    const Column username = table.column({"username"});
    if (const Column identifier = table.column({"identifier"})) {
        return as_export(columns, ExportFormat::moodle_worksheet, IdentifierKind::participant,
                         identifier);
    }
    if (id && table.column({"student", "lastname"}) && table.headings.size() > 2) {
        return as_export(columns, ExportFormat::canvas, IdentifierKind::canvas, id);
    }
    if (columns.name && std::ranges::any_of(table.headings, is_moodle_gradebook_heading)) {
        return as_export(columns, ExportFormat::moodle_gradebook, IdentifierKind::number,
                         table.column({"id number"}));
    }
    const bool blackboard = std::ranges::any_of(table.headings, is_blackboard_heading);
    if (username && (blackboard || columns.last_name)) {
        return as_export(columns, ExportFormat::blackboard, IdentifierKind::username, username);
    }
    if (blackboard) {
        // Translated headings keep their order: last name, first name, username.
        return StudentColumns{ExportFormat::blackboard, 1, 0, {{IdentifierKind::username, 2}}};
    }
    // Part of the way down a list of names, "Student, Test" is not a header.
    const bool at_top = table.header_row == 0;
    if (columns.name && (at_top || columns.last_name || !columns.identifiers.empty())) {
        return columns;
    }
    if (is_translated_worksheet(table)) {
        columns.name = 1;
        return as_export(columns, ExportFormat::moodle_worksheet, IdentifierKind::participant, 0);
    }
    // Ids alone will do, but a column that may hold the names must not be passed over.
    const bool all_known =
        !first_column_where(table, [&](std::size_t index) { return !columns.identifies(index); });
    if (at_top && !columns.identifiers.empty() && (all_known || id)) {
        return columns;
    }
    return std::nullopt;
}

}  // namespace lookback
