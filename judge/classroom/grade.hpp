#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/rosters/identifiers.hpp"
#include "judge/grading/submission.hpp"

// This folder is the teacher's side of grading. class_reader.hpp turns what was handed in into one
// solution for each student, with the help of three subfolders:
//
//   unpacking/  reads folders and archives into memory, within limits
//   downloads/  tells from a course system's file names whose each file is
//   choosing/   picks the solution among one student's files
//
// rosters/ reads lists of students and matches them with each other, and gradebook/ fills in a
// course system's export. This header holds the rules that turn the judge's results into grades,
// which `grade` and `serve` share: the late penalty, which attempt counts, and the teacher's own
// decisions.
namespace lookback {

inline constexpr int full_score = 100;

// A score that the teacher set. It stands as it is, whatever the judge says and however late.
struct Adjustment {
    double score = 0;  // from 0 to full_score
    std::string note;  // the student reads it
};

// What the rules need to know of one attempt.
struct AttemptScore {
    std::optional<double> score;  // empty for JE, and while it waits to be graded
    bool late = false;
    bool after_walkthrough = false;  // the student had asked to see the solution
};

// A late attempt loses `late_penalty` percent of its own score. Rounded to two decimals.
double after_penalty(double score, bool late, double late_penalty);

// The place of the attempt that counts, among at least one, oldest first: the best after the
// penalty. Of equals, one on time goes first, then one before the walkthrough, then the latest.
// While an attempt without a score could still be better, it is that one, and the grade is open.
std::size_t counting_attempt(std::span<const AttemptScore> attempts, double late_penalty);

// One student's grade for one exercise.
struct Grade {
    Submission submission;  // the attempt that counts
    Result result;          // what the judge made of it
    Identifiers identifiers;
    double late_penalty = 0;  // the exercise's, in percent; it applies if the submission is late
    bool after_walkthrough = false;
    std::optional<Adjustment> adjustment;
    bool handed_in = true;  // false for a student of the roster with no attempt; the result is NS
    bool waiting = false;   // the attempt is still queued; the result is JE

    // The judge's score after the penalty. Empty for JE.
    std::optional<double> earned() const;

    // What goes into the gradebook: the teacher's score, or else the earned one. Without either, as
    // for a student who handed nothing in, it is empty.
    std::optional<double> score() const;
};

struct NamedResult {
    std::string_view part;
    const Result& result;
};

// The results that hold groups and explanations: each part's, or else the whole's under no name.
std::vector<NamedResult> results_by_part(const Result& whole);

// The one of those with this name. Null if there is none.
const Result* part_result(const Result& whole, std::string_view part);

// "80" or "59.5".
std::string score_text(double score);

}  // namespace lookback
