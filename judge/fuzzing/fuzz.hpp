// Finding out what is wrong with a submission, on public cases only: searching for a failure
// (search.hpp), matching its answers to a known mistake (probing.hpp), and shrinking the failure
// to a counterexample (shrinking.hpp). `fuzz` does all three; grading does the last two
// (explain.hpp).
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/clue.hpp"
#include "judge/exercises/trial.hpp"
#include "judge/fuzzing/search.hpp"

namespace lookback {

struct FuzzReport {
    Verdict verdict = Verdict::AC;
    std::size_t cases = 0;
    std::size_t left_out = 0;
    double seconds = 0;  // of searching and shrinking, without compiling
    Form form = Form::function;
    std::optional<ArrayKind> arrays;
    std::string message;
    std::vector<std::string> notes;
    std::optional<Diagnosis> diagnosis;
    std::vector<Clue> clues;
    std::optional<Trial> counterexample;
    std::vector<Arguments> earlier_calls;  // that the counterexample needs first
    std::vector<Law> broken_laws;
    bool is_repeatable = true;  // the counterexample fails each time, with no earlier call
    Coverage coverage;          // if nothing was found
};

// Looks for a case on which the program disagrees with the reference, crashes or breaks a limit.
FuzzReport fuzz(const Exercise& exercise, const Runnable& runnable, const SearchSettings& settings);

}  // namespace lookback
