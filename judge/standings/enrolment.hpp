#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/classroom/rosters/roster.hpp"
#include "judge/store/people.hpp"

// Between the rosters of classroom/ and the people of store/, which know nothing of each other.
namespace lookback {

Identifiers identifiers_of(const PersonalDetails& details);

// Empty if no roster gave one.
std::string email_of(const PersonalDetails& details);

struct EnrolmentPlan {
    std::vector<Enrolment> entries;
    std::vector<std::string> notes;  // for the teacher: who was added, renamed and dropped
};

// Throws InputError as match_roster does.
EnrolmentPlan plan_enrolment(std::span<const RosterEntry> roster,
                             std::span<const StudentRecord> records, bool force);

}  // namespace lookback
