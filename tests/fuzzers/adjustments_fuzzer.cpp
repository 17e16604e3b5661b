#include <cstdint>
#include <cstdlib>

#include "judge/classroom/adjustments.hpp"
#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/support/errors.hpp"

// Each row sets one student's score to a legal one, or is listed as nobody's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    static const Gradebook gradebook(
        "Student,ID,SIS Login ID,Lab (7)\nPoints Possible,,,10\nAda,1,a,\nBob,2,b,3\nCy,3,1,\n",
        {});
    std::vector<Grade> grades{{{"ada", "1"}, {Verdict::WA, 60}, {{IdentifierKind::canvas, "1"}}},
                              {{"d"}}};
    try {
        const auto rows = read_adjustments({reinterpret_cast<const char*>(data), size});
        const auto notes = apply_adjustments(rows, &gradebook, grades);
        std::size_t accounted_for = notes.empty() ? 0 : notes.size() - 1;  // less the heading
        for (const Grade& grade : grades) {
            const double score = grade.score().value_or(0);
            accounted_for += grade.adjustment && score >= 0 && score <= full_score ? 1 : 0;
        }
        if (accounted_for != rows.size()) {
            std::abort();
        }
        gradebook.fill(grades);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
