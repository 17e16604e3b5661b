#include "judge/report/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "judge/fuzzing/trial_text.hpp"
#include "judge/support/text.hpp"

namespace lookback {

std::string language_text(const Submission& submission) {
    const auto* source = std::get_if<Source>(&submission.work);
    return std::string(source != nullptr ? to_string(source->language) : "");
}

std::string score_text(const Result& result) {
    return result.score ? std::to_string(*result.score) : "";
}

std::string time_text(const Result& result) {
    const double milliseconds = 1000 * result.cpu_seconds;
    return milliseconds > 0 ? fmt::format("{:.{}f} ms", milliseconds, milliseconds < 10 ? 1 : 0)
                            : "";
}

std::string memory_text(const Result& result) {
    const std::size_t mebibytes = (result.memory_bytes + mebibyte - 1) / mebibyte;
    return mebibytes > 0 ? fmt::format("{} MiB", mebibytes) : "";
}

std::optional<Verdict> group_verdict(const Result& result, std::string_view group) {
    const auto found = std::ranges::find(result.groups, group, &GroupResult::name);
    return found == result.groups.end() ? std::nullopt : std::optional(found->verdict);
}

std::optional<Trial> shown_counterexample(const Result& result) {
    std::optional<Trial> trial = result.counterexample;
    if (trial && contains(result.message, trimmed(trial->message))) {
        trial->message.clear();
    }
    return trial;
}

std::string explanation_text(const Exercise& exercise, const Graded& graded) {
    const Result& result = graded.result;
    std::string text = fmt::format("{}\n", trimmed(result.message));
    if (result.diagnosis) {
        text += fmt::format("\nLikely mistake ({}): {}\nHint: {}\n", result.diagnosis->id,
                            result.diagnosis->explanation, result.diagnosis->hint);
    }
    const auto* source = std::get_if<Source>(&graded.submission.work);
    if (const auto trial = shown_counterexample(result); trial && source != nullptr) {
        text += "\nIt fails on this case:\n" + render_trial(exercise, *trial, source->language,
                                                            result.form.value_or(Form::function));
    }
    return printable(text);
}

ClassSummary::ClassSummary(std::span<const Graded> grades) {
    std::map<std::string, CommonMistake> by_id;
    for (const auto& [submission, result] : grades) {
        accepted += result.verdict == Verdict::AC ? 1 : 0;
        if (result.score) {
            scores.push_back(*result.score);
        }
        if (const auto& diagnosis = result.diagnosis) {
            ++by_id.try_emplace(diagnosis->id, CommonMistake{*diagnosis, 0}).first->second.count;
        }
    }
    std::ranges::sort(scores);
    for (auto& [id, mistake] : by_id) {
        mistakes.push_back(std::move(mistake));
    }
    std::ranges::stable_sort(mistakes, std::greater(), &CommonMistake::count);
}

double ClassSummary::mean() const {
    return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

double ClassSummary::median() const {
    return (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2.0;
}

}  // namespace lookback
