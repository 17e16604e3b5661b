#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/store/people.hpp"

namespace lookback {

// For each line of the roster, which of the `known` students it is, or nothing for a newcomer.
// A course id decides. Without one on either side the name does, and namesakes that have no ids
// at all pair up in order. Throws InputError if a course id is there twice, or rather than
// guess whose work is whose.
std::vector<std::optional<PersonId>> match_roster(std::span<const Enrolment> roster,
                                                  std::span<const Person> known);

}  // namespace lookback
