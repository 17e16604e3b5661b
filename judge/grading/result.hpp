#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/languages/runner.hpp"

namespace lookback {

// One public case, with everything the submission did on it.
struct Trial {
    Case input;
    Weights expected;
    Weights got;  // may hold NaN, and may be of any length
    Verdict verdict = Verdict::AC;
    std::string message;  // why it failed
    std::string printed;
};

struct GroupResult {
    std::string name;
    Verdict verdict = Verdict::AC;
};

struct Diagnosis {
    std::string id;
    std::string explanation;
    std::string hint;
};

// The grade of one submission. All of it is safe to show to its author, and its text is printable.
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
};

Result judge_error(std::string_view message);

// A zero for a submission that cannot run at all: CE or NS.
Result not_run(Verdict verdict, std::string_view message);

}  // namespace lookback
