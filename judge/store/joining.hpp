#pragma once

#include "judge/store/people.hpp"

namespace lookback {

// Gives `other`'s submissions, progress, drafts and links to `student`. The other entry leaves the
// class but stays known, so that a roster that still lists it does not bring it back. False, and
// nothing changes, unless these are two students, of whom the first is in the class and neither
// is joined to anybody yet.
bool join_entries(Database& database, PersonId student, PersonId other);

}  // namespace lookback
