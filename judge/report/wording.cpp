#include "judge/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/fuzzing/trial_text.hpp"
#include "judge/support/text.hpp"

namespace lookback {

std::string language_text(const Submission& submission) {
    const auto* source = std::get_if<Source>(&submission.work);
    return std::string(source != nullptr ? to_string(source->language) : "");
}

std::string score_text(const std::optional<double>& score) {
    return score ? score_text(*score) : "";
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

std::vector<std::string> score_remarks(const Grade& grade, Reader reader) {
    const bool own = reader == Reader::student;
    const auto& judged = grade.result.score;
    std::vector<std::string> remarks;
    if (const auto& adjustment = grade.adjustment) {
        remarks.push_back(fmt::format(
            "{} teacher set the score to {}{}.", own ? "Your" : "The",
            score_text(adjustment->score),
            judged && grade.handed_in ? fmt::format("; the tests gave {}", *judged) : ""));
        if (!adjustment->note.empty()) {
            remarks.push_back("Teacher's note: " + printable(adjustment->note));
        }
    } else if (own && grade.result.verdict == Verdict::JE) {
        remarks.emplace_back(
            "This could not be graded automatically. That is not a zero: your teacher decides.");
    }
    if (grade.submission.late) {
        const bool penalised = !grade.adjustment && judged && grade.earned() != *judged;
        remarks.push_back(penalised
                              ? fmt::format("Handed in late: {}% off the {} that the tests gave.",
                                            grade.late_penalty, *judged)
                              : "Handed in late.");
    }
    if (grade.after_walkthrough) {
        remarks.emplace_back("Handed in after looking at the walkthrough.");
    }
    return remarks;
}

std::string explanation_text(const Exercise& exercise, const Grade& grade) {
    const Result& result = grade.result;
    std::string text =
        trimmed(result.message).empty() ? "" : fmt::format("{}\n", trimmed(result.message));
    for (const std::string& note : result.notes) {
        text += fmt::format("Note: {}\n", trimmed(note));
    }
    if (result.diagnosis) {
        text += fmt::format("\nLikely mistake ({}): {}\n", result.diagnosis->id,
                            result.diagnosis->explanation);
        text +=
            result.diagnosis->hint.empty() ? "" : fmt::format("Hint: {}\n", result.diagnosis->hint);
    }
    const auto* source = std::get_if<Source>(&grade.submission.work);
    if (const auto trial = shown_counterexample(result); trial && source != nullptr) {
        text += "\nIt fails on this case:\n" + render_trial(exercise, *trial, source->language,
                                                            result.form.value_or(Form::function));
    }
    if (result.verdict != Verdict::AC && !trimmed(result.printed).empty()) {
        text += fmt::format("\nWhile loading, it printed:\n{}\n", trimmed(result.printed));
    }
    return printable(text);
}

}  // namespace lookback
