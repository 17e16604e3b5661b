#include <cstdint>
#include <cstdlib>
#include <set>

#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"
#include "tests/classroom/enrolment.hpp"

// Rosters of one class, between form feeds. No two rows get one student's work, and nobody is
// dropped who has a row. The same roster again drops nobody.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    testing::Enrolments known;
    for (const std::string_view roster :
         pieces({reinterpret_cast<const char*>(data), size}, "\f")) {
        try {
            const RosterMatch match = known.take(roster, size % 2 == 0);
            std::set<std::size_t> people(known.people_of_rows.begin(), known.people_of_rows.end());
            people.insert(match.dropped.begin(), match.dropped.end());
            if (people.size() != match.rows.size() + match.dropped.size() ||
                !known.take(roster).dropped.empty()) {
                std::abort();
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
