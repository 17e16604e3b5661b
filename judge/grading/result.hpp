#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/clue.hpp"
#include "judge/exercises/trial.hpp"

namespace lookback {

struct GroupResult {
    std::string name;
    Verdict verdict = Verdict::AC;
    int points = 0;  // what it is worth, won or not
};

struct PartResult;

// The grade of one submission. Its text is printable. After `for_student`, all of it is safe to
// show to its author.
struct Result {
    Verdict verdict = Verdict::JE;
    std::optional<double> score;  // from 0 to 100, to two decimals; empty for JE
    std::string message;
    std::optional<Form> form;
    std::optional<ArrayKind> arrays;  // what a Python function was handed
    std::vector<GroupResult> groups;
    std::optional<Diagnosis> diagnosis;
    std::optional<Trial> counterexample;
    std::vector<Trial> trials;  // from Grader::try_out only
    double cpu_seconds = 0;     // of the slowest case
    std::size_t memory_bytes = 0;
    double public_cpu_seconds = 0;  // the same two, of public cases only
    std::size_t public_memory_bytes = 0;
    std::vector<std::string> notes;  // how it was called, where that was not the plain way
    std::string printed;             // while it was loading
    std::vector<Clue> clues;
    std::string forbidden;  // the entry of the exercise's `forbid` that it called, if any
    // Equal for submissions whose wrong answers on public cases are the same. Empty if it has none.
    std::string behaviour;
    // If there are any, they hold the groups, explanations and trials, and the whole has none.
    std::vector<PartResult> parts;
};

struct PartResult {
    std::string name;
    double weight = 1;
    Result result;
};

// The weighted mean of the parts' scores, with the verdict of the first to fail. If the judge could
// not grade one part, it has no grade for the whole.
Result combine_parts(std::vector<PartResult> parts);

Result judge_error(std::string_view message);

// A zero for a submission that cannot run at all.
Result not_run(Verdict verdict, std::string_view message, const Groups& groups = default_groups);

// A submission can spell out a hidden case in the time or memory that it uses there.
Result for_student(Result result);

}  // namespace lookback
