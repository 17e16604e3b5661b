#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/fuzzing/counterexample.hpp"
#include "judge/fuzzing/laws.hpp"
#include "judge/fuzzing/search.hpp"

namespace lookback {

struct FuzzReport {
    Verdict verdict = Verdict::AC;
    std::size_t cases = 0;
    double seconds = 0;  // of searching and shrinking, without compiling
    Form form = Form::function;
    std::string message;
    std::optional<Diagnosis> diagnosis;
    std::optional<Counterexample> counterexample;
    std::vector<Law> broken_laws;
};

// Looks for a case on which the program disagrees with the reference, crashes or breaks a limit.
FuzzReport fuzz(const Program& program, const SearchSettings& settings);

// For a terminal. `replay` is the command that finds the same failure again.
std::string render_report(const FuzzReport& report, Language language, std::string_view replay);

}  // namespace lookback
