#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The ways in which rosters, downloads and gradebooks tell one student from another.
namespace lookback {

enum class IdentifierKind {
    id,           // from a column of the teacher's own that is only headed "id"
    number,       // the institution's: SIS User ID, ID number, Student ID
    username,     // also Canvas's SIS Login ID
    email,        // for mail merge too
    canvas,       // Canvas's own ID, which its downloads carry
    participant,  // Moodle's, which is another for each assignment
};

// Names that are safe to store.
std::string_view to_string(IdentifierKind kind);
std::optional<IdentifierKind> identifier_kind_named(std::string_view name);

struct Identifier {
    IdentifierKind kind;
    std::string value;  // as it was written; printable, on one line and not empty

    bool operator==(const Identifier&) const = default;
};

// A kind comes more than once only where the teacher has joined two entries.
using Identifiers = std::vector<Identifier>;

// Empty if there is none of that kind.
std::string_view find_identifier(const Identifiers& identifiers, IdentifierKind kind);

// What is left of an identifier after a spreadsheet has saved it, for comparing: one letter case,
// and a number without its leading zeros or a final ".0".
std::string identifier_key(std::string_view value);

// The same for "Doe, Jane" and "jane doe".
std::string name_key(std::string_view name);

// Whether the names have a word in common, as they do after most changes of name.
bool share_a_word(std::string_view one, std::string_view other);

// Whether one name reads as a new form of the other: with a word added or dropped, another family
// name, or a given name that is spelt a little differently. "Ed Wang" is none of "Di Wang".
bool is_variant_of_name(std::string_view one, std::string_view other);

// "Jane Doe (1017)", or the name alone.
std::string name_and_id(std::string_view name, const std::optional<std::string>& id);

}  // namespace lookback
