#pragma once

#include <optional>
#include <span>

#include "judge/classroom/grade.hpp"
#include "judge/store/progress.hpp"
#include "judge/store/rules.hpp"
#include "judge/store/submissions.hpp"

// This folder works out the grades of a served class from the facts in store/, by the rules of
// classroom/grade.hpp. No grade is stored, so a later change of a due time or a penalty reaches all
// earlier work. A Standing is one person on one exercise.
namespace lookback {

enum class StudentStatus { not_started, trying, stuck, waiting, judge_error, passed };

struct Standing {
    Progress progress;
    Rules rules;  // with the person's own due time

    // The attempt that decides the grade. It is `best`, unless one without a score may be better.
    std::optional<SubmissionSummary> counting;
    std::optional<SubmissionSummary> best;
    std::optional<SubmissionSummary> latest;
    std::optional<SubmissionSummary> latest_run;
    // The run or attempt that the person is now failing on. None after a pass, or with a set score.
    std::optional<SubmissionSummary> latest_failure;

    int attempts = 0;
    int runs = 0;
    // Failed attempts since the last pass, and failed runs since the last run or attempt that
    // passed.
    int failures_in_a_row = 0;
    bool has_passed = false;
    std::optional<Timestamp> last_active_at;

    bool is_late(const SubmissionSummary& submission) const;
    // Its score after any penalty.
    std::optional<double> earned_by(const SubmissionSummary& submission) const;
    // Whether it decides the grade.
    bool counts(const SubmissionSummary& submission) const;
    StudentStatus status() const;

    // Its result has only the verdict and the score, and it names nobody.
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

}  // namespace lookback
