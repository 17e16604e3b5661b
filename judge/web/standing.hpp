#pragma once

#include <optional>
#include <span>

#include "judge/classroom/grade.hpp"
#include "judge/store/progress.hpp"
#include "judge/store/rules.hpp"
#include "judge/store/submissions.hpp"

// Applies the teacher's rules to what one person has done on one exercise. No grade is stored: it
// is worked out afresh, so a later change of a due time or a penalty reaches all earlier work.
namespace lookback::web {

enum class StudentStatus { not_started, trying, stuck, waiting, judge_error, passed };

struct Standing {
    Progress progress;
    Rules rules;  // with the person's own due time

    // The attempt that decides the grade. It is `best`, unless one without a score may be better.
    std::optional<SubmissionSummary> counting;
    std::optional<SubmissionSummary> best;
    std::optional<SubmissionSummary> latest;
    std::optional<SubmissionSummary> latest_run;

    int attempts = 0;
    int runs = 0;
    // Failed attempts since the last pass, and failed runs since the last run or attempt that
    // passed.
    int failures_in_a_row = 0;
    bool has_passed = false;
    std::optional<Timestamp> last_active_at;

    bool is_late(const SubmissionSummary& submission) const;
    StudentStatus status() const;

    // Its result has only what a summary tells, and it names nobody.
    Grade grade() const;

    // What opened the walkthrough, or `locked` while the rules keep it closed.
    Walkthrough walkthrough() const;
    bool may_ask_for_walkthrough() const;
};

// `submissions` come oldest first.
Standing standing_of(std::span<const SubmissionSummary> submissions, Progress progress,
                     Rules rules);

// What stands in for a stored result that fails its checksum.
Result damaged_result(SubmissionId id);

Timestamp current_time();

}  // namespace lookback::web
