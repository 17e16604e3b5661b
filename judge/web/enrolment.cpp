#include "judge/web/enrolment.hpp"

#include <algorithm>
#include <map>

#include "judge/classroom/roster_matching.hpp"

namespace lookback::web {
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
                         submissions > 0 || (has_drafts && !person.joined_to)});
    }
    return match_roster(roster, known, force);
}

// A roster may drop either of two joined entries. If it lists only the one that gave its work
// away, the two trade names and identifiers, so that the work stays with the listed one. Gives the
// places of the records that were left with the unlisted names.
std::vector<std::size_t> follow_joins(const RosterMatch& match, std::span<StudentRecord> records) {
    std::map<PersonId, std::size_t> unlisted;
    for (std::size_t place = 0; place < records.size(); ++place) {
        unlisted[records[place].person.id] = place;
    }
    for (const RosterMatch::Row& row : match.rows) {
        if (row.known) {
            unlisted.erase(records[*row.known].person.id);
        }
    }
    std::vector<std::size_t> traded;
    for (const RosterMatch::Row& row : match.rows) {
        Person* const listed = row.known ? &records[*row.known].person : nullptr;
        if (listed == nullptr || !listed->joined_to) {
            continue;
        }
        if (const auto entry = unlisted.extract(*listed->joined_to)) {
            Person& holder = records[entry.mapped()].person;
            std::swap<PersonalDetails>(holder, *listed);
            std::swap(holder.enrolled, listed->enrolled);
            traded.push_back(*row.known);
        }
    }
    return traded;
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
    const std::vector<std::size_t> traded = follow_joins(match, known);
    if (!traded.empty()) {
        match = match_records(roster, known, force);
    }
    EnrolmentPlan plan{.notes = std::move(match.notes)};
    for (const std::size_t place : traded) {
        plan.entries.push_back({known[place].person, known[place].person.id, false});
    }
    for (const auto& [place, entry] : match.rows) {
        plan.entries.push_back(
            {details_of(entry), place ? std::optional(known[*place].person.id) : std::nullopt});
    }
    return plan;
}

}  // namespace lookback::web
