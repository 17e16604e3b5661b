#include "judge/standings/enrolment.hpp"

#include <algorithm>
#include <set>

#include "judge/classroom/rosters/roster_matching.hpp"

namespace lookback {
namespace {

PersonalDetails details_of(const RosterEntry& entry) {
    PersonalDetails details{entry.name, entry.id};
    for (const auto& [kind, value] : entry.identifiers) {
        details.identifiers.push_back({std::string(to_string(kind)), value});
    }
    return details;
}

RosterMatch match_records(std::span<const RosterEntry> roster,
                          std::span<const StudentRecord> records, bool force) {
    std::vector<KnownStudent> known;
    for (const auto& [person, submissions, has_drafts] : records) {
        known.push_back({person.name, person.course_id, identifiers_of(person), person.enrolled,
                         submissions > 0 || has_drafts});
    }
    return match_roster(roster, known, force);
}

// A student stays in the class while the roster lists any of their joined entries. So the other
// entries are not dropped, and the listed one is not back. Gives whether that changes a record.
bool follow_joins(const RosterMatch& match, std::span<StudentRecord> records) {
    const auto student_of = [](const Person& entry) { return entry.joined_to.value_or(entry.id); };
    std::set<PersonId> listed_entries;
    std::set<PersonId> listed_students;
    for (const RosterMatch::Row& row : match.rows) {
        if (row.known) {
            listed_entries.insert(records[*row.known].person.id);
            listed_students.insert(student_of(records[*row.known].person));
        }
    }
    std::set<PersonId> staying;
    for (const StudentRecord& record : records) {
        if (record.person.enrolled && listed_students.contains(student_of(record.person))) {
            staying.insert(student_of(record.person));
        }
    }
    bool has_changed = false;
    for (StudentRecord& record : records) {
        Person& entry = record.person;
        if (staying.contains(student_of(entry)) &&
            entry.enrolled != listed_entries.contains(entry.id)) {
            entry.enrolled = !entry.enrolled;
            has_changed = true;
        }
    }
    return has_changed;
}

}  // namespace

Identifiers identifiers_of(const PersonalDetails& details) {
    Identifiers identifiers;
    for (const auto& [name, value] : details.identifiers) {
        if (const auto kind = identifier_kind_named(name)) {
            identifiers.push_back({*kind, value});
        }
    }
    return identifiers;
}

std::string email_of(const PersonalDetails& details) {
    return std::string(find_identifier(identifiers_of(details), IdentifierKind::email));
}

EnrolmentPlan plan_enrolment(std::span<const RosterEntry> roster,
                             std::span<const StudentRecord> records, bool force) {
    std::vector<StudentRecord> known(records.begin(), records.end());
    RosterMatch match = match_records(roster, known, force);
    if (follow_joins(match, known)) {
        match = match_records(roster, known, force);
    }
    EnrolmentPlan plan{.notes = std::move(match.notes)};
    for (const auto& [place, entry] : match.rows) {
        plan.entries.push_back(
            {details_of(entry), place ? std::optional(known[*place].person.id) : std::nullopt});
    }
    return plan;
}

}  // namespace lookback
