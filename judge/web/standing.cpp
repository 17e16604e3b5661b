#include "judge/web/standing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace lookback::web {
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

// A student who was told of a JE and then got a score has made up for it, unless the delay cost
// them a penalty. Nobody was told of damage, so that is never made up for in this way.
void drop_superseded_errors(const Standing& standing, Attempts& attempts) {
    const auto is_penalised = [&](const SubmissionSummary& attempt) {
        return standing.rules.late_penalty > 0 && standing.is_late(attempt);
    };
    SubmissionId last_scored = 0;
    SubmissionId last_scored_in_full = 0;
    for (const SubmissionSummary* attempt : attempts) {
        if (attempt->score) {
            last_scored = attempt->id;
            last_scored_in_full = is_penalised(*attempt) ? last_scored_in_full : attempt->id;
        }
    }
    std::erase_if(attempts, [&](const SubmissionSummary* attempt) {
        return attempt->verdict == Verdict::JE && !attempt->damaged &&
               attempt->id < (is_penalised(*attempt) ? last_scored : last_scored_in_full);
    });
}

int count_failures(std::span<const SubmissionSummary> submissions) {
    int failed_runs = 0;
    int failed_attempts = 0;
    for (const SubmissionSummary& submission : submissions) {
        const bool is_run = submission.mode == Mode::run;
        if (submission.verdict == Verdict::AC) {
            failed_runs = 0;
            failed_attempts = is_run ? failed_attempts : 0;
        } else if (submission.verdict && submission.verdict != Verdict::JE) {
            ++(is_run ? failed_runs : failed_attempts);
        }
    }
    return failed_runs + failed_attempts;
}

Result outline_of(const SubmissionSummary& attempt) {
    if (attempt.damaged) {
        return damaged_result(attempt.id);
    }
    if (!attempt.verdict) {
        return judge_error("This submission has not been graded yet.");
    }
    Result result{.verdict = *attempt.verdict, .score = attempt.score};
    if (attempt.diagnosis) {
        result.diagnosis = {.id = *attempt.diagnosis};
    }
    return result;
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
    standing.failures_in_a_row = count_failures(submissions);
    if (latest_run != nullptr) {
        standing.latest_run = *latest_run;
    }
    if (!attempts.empty()) {
        standing.latest = *attempts.back();
    }
    drop_superseded_errors(standing, attempts);
    standing.counting = choose(standing, attempts);
    std::erase_if(attempts, [](const SubmissionSummary* attempt) { return !attempt->score; });
    standing.best = choose(standing, attempts);
    return standing;
}

bool Standing::is_late(const SubmissionSummary& submission) const {
    return submission.mode == Mode::submit && rules.due_at &&
           submission.submitted_at > *rules.due_at;
}

StudentStatus Standing::status() const {
    if (counting && !counting->score) {
        return counting->verdict ? StudentStatus::judge_error : StudentStatus::waiting;
    }
    if (has_passed) {
        return StudentStatus::passed;
    }
    if (failures_in_a_row >= failures_to_be_stuck) {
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

Timestamp current_time() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

}  // namespace lookback::web
