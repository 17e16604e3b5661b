#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/grading/submission.hpp"

// What the terminal, the CSV and the report all say about a grade or a class.
namespace lookback {

// Each is empty where there is nothing to say.
std::string language_text(const Submission& submission);
std::string score_text(const Result& result);
std::string time_text(const Result& result);
std::string memory_text(const Result& result);

std::optional<Verdict> group_verdict(const Result& result, std::string_view group);

// The counterexample, without its own message where the result's already says it.
std::optional<Trial> shown_counterexample(const Result& result);

// The message, the diagnosis and the counterexample, as plain lines.
std::string explanation_text(const Exercise& exercise, const Graded& graded);

struct ClassSummary {
    struct CommonMistake {
        Diagnosis diagnosis;
        std::size_t count;
    };

    std::size_t accepted = 0;
    std::vector<int> scores;              // in rising order; JE has none
    std::vector<CommonMistake> mistakes;  // the most common first

    explicit ClassSummary(std::span<const Graded> grades);

    // Both need at least one score.
    double mean() const;
    double median() const;
};

}  // namespace lookback
