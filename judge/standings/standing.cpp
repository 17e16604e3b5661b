#include "judge/standings/standing.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lookback {
namespace {

// One or two failures are the ordinary way to a solution.
constexpr int failures_to_be_stuck = 3;

using Attempts = std::vector<const SubmissionSummary*>;

AttemptScore score_of(const Standing& standing, const SubmissionSummary& attempt) {
    const auto& looked_at = standing.progress.looked_at;
    return {attempt.score, standing.is_late(attempt),
            looked_at && attempt.submitted_at > *looked_at};
}

std::optional<SubmissionSummary> choose(const Standing& standing, const Attempts& attempts) {
    if (attempts.empty()) {
        return std::nullopt;
    }
    std::vector<AttemptScore> scores;
    for (const SubmissionSummary* attempt : attempts) {
        scores.push_back(score_of(standing, *attempt));
    }
    return *attempts[counting_attempt(scores, standing.rules.late_penalty)];
}

// Oldest first. A run that passes says nothing of the hidden tests, so it clears only failed runs.
Attempts failures_in_a_row(std::span<const SubmissionSummary> submissions) {
    Attempts failures;
    for (const SubmissionSummary& submission : submissions) {
        if (submission.verdict == Verdict::AC) {
            std::erase_if(failures, [&](const SubmissionSummary* failure) {
                return submission.mode == Mode::submit || failure->mode == Mode::run;
            });
        } else if (submission.verdict && submission.verdict != Verdict::JE) {
            failures.push_back(&submission);
        }
    }
    return failures;
}

Result outline_of(const SubmissionSummary& attempt) {
    if (attempt.damaged) {
        return damaged_result(attempt.id);
    }
    if (!attempt.verdict) {
        return judge_error("This submission has not been graded yet.");
    }
    return {.verdict = *attempt.verdict, .score = attempt.score};
}

bool is_past_due(const Rules& rules) {
    return rules.due_at && current_time() > *rules.due_at;
}

}  // namespace

Standing standing_of(std::span<const SubmissionSummary> submissions, Progress progress,
                     Rules rules) {
    // Once the whole class has as long, an extension must not leave its holder with less time.
    if (progress.extension && rules.due_at && *progress.extension > *rules.due_at) {
        rules.due_at = progress.extension;
    } else {
        progress.extension.reset();
    }
    Standing standing{std::move(progress), rules};
    Attempts attempts;
    const SubmissionSummary* latest_run = nullptr;
    for (const SubmissionSummary& submission : submissions) {
        standing.last_active_at = submission.submitted_at;
        if (submission.mode == Mode::run) {
            ++standing.runs;
            latest_run = &submission;
        } else {
            attempts.push_back(&submission);
            standing.has_passed = standing.has_passed || submission.verdict == Verdict::AC;
        }
    }
    standing.attempts = static_cast<int>(attempts.size());
    const Attempts failures = failures_in_a_row(submissions);
    standing.failures_in_a_row = static_cast<int>(failures.size());
    if (!failures.empty() && !standing.has_passed && !standing.progress.set_score) {
        standing.latest_failure = *failures.back();
    }
    if (latest_run != nullptr) {
        standing.latest_run = *latest_run;
    }
    if (!attempts.empty()) {
        standing.latest = *attempts.back();
    }
    standing.counting = choose(standing, attempts);
    std::erase_if(attempts, [](const SubmissionSummary* attempt) { return !attempt->score; });
    standing.best = choose(standing, attempts);
    return standing;
}

bool Standing::is_late(const SubmissionSummary& submission) const {
    return submission.mode == Mode::submit && rules.due_at &&
           submission.submitted_at > *rules.due_at;
}

std::optional<double> Standing::earned_by(const SubmissionSummary& submission) const {
    return submission.score ? std::optional(after_penalty(*submission.score, is_late(submission),
                                                          rules.late_penalty))
                            : std::nullopt;
}

bool Standing::counts(const SubmissionSummary& submission) const {
    return counting && counting->id == submission.id && counting->score && !progress.set_score;
}

StudentStatus Standing::status() const {
    if (counting && !counting->score) {
        return counting->verdict ? StudentStatus::judge_error : StudentStatus::waiting;
    }
    if (has_passed) {
        return StudentStatus::passed;
    }
    if (latest_failure && failures_in_a_row >= failures_to_be_stuck) {
        return StudentStatus::stuck;
    }
    return last_active_at ? StudentStatus::trying : StudentStatus::not_started;
}

Grade Standing::grade() const {
    Grade grade{.late_penalty = rules.late_penalty, .handed_in = counting.has_value()};
    if (progress.set_score) {
        grade.adjustment = {*progress.set_score, progress.note};
    }
    if (counting) {
        const AttemptScore attempt = score_of(*this, *counting);
        grade.result = outline_of(*counting);
        grade.submission.late = attempt.late;
        grade.after_walkthrough = attempt.after_walkthrough;
        grade.waiting = !counting->verdict;
    } else {
        grade.result = not_run(Verdict::NS, "Nothing was submitted.");
    }
    grade.submission.work = grade.result;
    return grade;
}

Walkthrough Standing::walkthrough() const {
    const bool is_held_back = rules.walkthrough_opens == WalkthroughOpens::after_due &&
                              !is_past_due(rules) && !progress.looked_at;
    return is_held_back ? Walkthrough::locked : progress.walkthrough;
}

bool Standing::may_ask_for_walkthrough() const {
    return rules.walkthrough_opens == WalkthroughOpens::on_request ||
           (rules.walkthrough_opens == WalkthroughOpens::after_due && is_past_due(rules));
}

Result damaged_result(SubmissionId id) {
    return judge_error(fmt::format("What is stored of submission {} is damaged.", id));
}

}  // namespace lookback
