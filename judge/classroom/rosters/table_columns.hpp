#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/classroom/rosters/identifiers.hpp"

// What the headings of a roster or a gradebook say about where it is from and who is in it.
namespace lookback {

struct ClassTable;

enum class ExportFormat { canvas, moodle_worksheet, moodle_gradebook, blackboard };

struct StudentColumns {
    struct IdentifierColumn {
        IdentifierKind kind;
        std::size_t index;
    };

    std::optional<ExportFormat> format;  // empty for a teacher's own table
    std::optional<std::size_t> name;     // the whole name, or the first
    std::optional<std::size_t> last_name;
    std::vector<IdentifierColumn> identifiers;  // first the one that is shown beside a name

    bool identifies(std::size_t column) const;
};

// Empty if the table's header_row is not a header.
std::optional<StudentColumns> find_student_columns(const ClassTable& table);

}  // namespace lookback
