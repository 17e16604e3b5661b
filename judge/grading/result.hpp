#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/exercises/trial.hpp"

namespace lookback {

struct GroupResult {
    std::string name;
    Verdict verdict = Verdict::AC;
    int points = 0;  // what it is worth, won or not
};

// The grade of one submission. Its text is printable. After `for_student`, all of it is safe to
// show to its author.
struct Result {
    Verdict verdict = Verdict::JE;
    std::optional<int> score;  // empty for JE
    std::string message;
    std::optional<Form> form;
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
};

Result judge_error(std::string_view message);

// A zero for a submission that cannot run at all.
Result not_run(Verdict verdict, std::string_view message, const Groups& groups = default_groups);

// A submission can spell out a hidden case in the time or memory that it uses there.
Result for_student(Result result);

}  // namespace lookback
