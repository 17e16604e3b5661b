// This folder shows grades to people: in the terminal, as a table, as a report on the class and as
// each student's feedback. It decides nothing about them; judge/classroom does. This header holds
// the words that those outputs have in common.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/class_figures.hpp"

namespace lookback {

// Each is empty where there is nothing to say.
std::string language_text(const Submission& submission);
std::string score_text(const std::optional<double>& score);
std::string time_text(const Result& result);
std::string memory_text(const Result& result);

std::optional<Verdict> group_verdict(const Result& result, std::string_view group);

// The ids of its diagnoses, one for each part that has one.
std::vector<std::string> mistake_ids(const Result& whole);

// The parts that need explaining, or else the whole: one message says all if the code did not load.
std::vector<NamedResult> results_to_explain(const Result& whole);

// The result's message, and then a wrong shape, which is said before anything else.
std::string message_text(const Result& result);

// Whether the code reached the `raise NotImplementedError` of the starter code.
bool is_unwritten(const Result& result);

// The counterexample, without its own message where message_text already says it. None for
// unwritten code, which fails on any case.
std::optional<Trial> shown_counterexample(const Result& result);

// One helper's call can cost the same students several parts. Each entry names them all.
std::vector<ClassFigures::ForbiddenCall> forbidden_calls_in_brief(const ClassFigures& figures);

enum class Reader { teacher, student };

// Sentences on how the score came about, where it is not simply the judge's.
std::vector<std::string> score_remarks(const Grade& grade, Reader reader);

// The message, the notes, the diagnosis, the clues and the counterexample, as plain lines.
// `exercise` is the whole, and `submission` gives the language.
std::string explanation_text(const Exercise& exercise, const Submission& submission,
                             const NamedResult& part);

// The start of what failing code printed while it loaded.
std::string loading_text(const Result& whole);

// The two above for all that there is to explain, with each part under its name.
std::string explanation_text(const Exercise& exercise, const Grade& grade);

// For the teacher, below the list of what needs a person.
inline constexpr std::string_view how_to_settle =
    "To settle one, set its score with --adjustments (or in the teacher's view), or mend the cause "
    "and grade again. A zero goes into the gradebook until then, and a JE does not.";

}  // namespace lookback
