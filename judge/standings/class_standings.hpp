#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "judge/standings/standing.hpp"
#include "judge/store/store.hpp"

namespace lookback {

// How much to read of each attempt that counts. Whatever is read is checked for damage.
enum class Detail {
    results_of_zeros,  // enough for the figures, and for what needs review
    results,
    results_and_sources,
};

// The whole class on one exercise. The view, the report, the CSV and the gradebook all come from
// here, so they agree. The three lists are in the students' order.
struct ClassStandings {
    ClassStandings(Store& store, const Exercise& exercise, const Rules& rules,
                   std::span<const Person> students, Detail detail);

    std::vector<std::vector<SubmissionSummary>> submissions;
    std::vector<Standing> standings;
    std::vector<Grade> grades;

    std::size_t waiting = 0;   // attempts that are queued or being graded
    std::size_t outdated = 0;  // attempts whose result comes from other tests, and are not waiting
};

// Results that 0.2.0 stored do not say which entries of a trial are wrong, so this works it out.
void mark_wrong_places(Result& result, const Exercise& exercise);

// Fills in the file and the work. False if they are damaged.
bool read_source(Store& store, SubmissionId id, Submission& submission);

}  // namespace lookback
