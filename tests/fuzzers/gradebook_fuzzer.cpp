#include <cstdint>
#include <cstdlib>

#include "judge/classroom/gradebook.hpp"
#include "judge/classroom/roster.hpp"
#include "judge/support/errors.hpp"

// Filling in nobody changes no byte, and filling in somebody changes no student's name or id.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    std::vector<RosterEntry> roster;
    std::string filled;
    try {
        roster = read_roster(bytes);
        const Gradebook gradebook(bytes, "");
        if (gradebook.fill({}).bytes != bytes) {
            std::abort();
        }
        const Graded graded{{"somebody", roster.back().id}, {.verdict = Verdict::WA, .score = 70}};
        filled = gradebook.fill({&graded, 1}).bytes;
    } catch (const InputError&) {
        return 0;
    }
    if (read_roster(filled) != roster) {
        std::abort();
    }
    return 0;
}
