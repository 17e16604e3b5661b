#include <cstdint>
#include <cstdlib>

#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/classroom/rosters/roster_matching.hpp"
#include "judge/support/errors.hpp"

// A roster drops nobody of the class that it made, and can fill its own gradebook.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        const Roster roster = read_roster(bytes);
        std::vector<KnownStudent> known;
        std::vector<Grade> grades;
        for (const auto& [name, id, identifiers, line] : roster.students) {
            known.push_back({name, id, identifiers});
            grades.push_back({{name, id}, {.verdict = Verdict::WA, .score = 70}, identifiers});
        }
        if (!match_roster(roster.students, known, false).dropped.empty()) {
            std::abort();
        }
        if (Gradebook(bytes, {}).fill(grades).bytes.empty()) {
            std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
