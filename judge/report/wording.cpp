#include "judge/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/same_answers.hpp"
#include "judge/report/trial_members.hpp"
#include "judge/report/trial_text.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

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

std::vector<std::string> mistake_ids(const Result& whole) {
    std::vector<std::string> ids;
    for (const auto& [part, result] : results_by_part(whole)) {
        if (result.diagnosis) {
            ids.push_back(result.diagnosis->id);
        }
    }
    return ids;
}

std::vector<NamedResult> results_to_explain(const Result& whole) {
    std::vector<NamedResult> results;
    bool is_one_cause = true;
    for (const auto& [name, weight, part] : whole.parts) {
        if (part.verdict != Verdict::AC || !part.notes.empty()) {
            results.push_back({name, part});
        }
        is_one_cause = is_one_cause && part.message == whole.message && !part.counterexample &&
                       part.notes.empty();
    }
    return is_one_cause || results.empty() ? std::vector<NamedResult>{{"", whole}} : results;
}

std::string message_text(const Result& result) {
    const auto& trial = result.counterexample;
    const bool adds_shape =
        trial && has_wrong_shape(*trial) && !contains(result.message, trimmed(trial->message));
    return fmt::format("{}{}{}", trimmed(result.message), adds_shape ? " On the case below, " : "",
                       adds_shape ? trimmed(trial->message) : "");
}

bool is_unwritten(const Result& result) {
    return result.verdict == Verdict::RE &&
           trimmed(result.message).ends_with("\nNotImplementedError");
}

std::optional<Trial> shown_counterexample(const Result& result) {
    std::optional<Trial> trial = is_unwritten(result) ? std::nullopt : result.counterexample;
    if (trial && contains(message_text(result), trimmed(trial->message))) {
        trial->message.clear();
    }
    return trial;
}

std::vector<ClassFigures::ForbiddenCall> forbidden_calls_in_brief(const ClassFigures& figures) {
    std::vector<ClassFigures::ForbiddenCall> calls;
    for (const ClassFigures::ForbiddenCall& call : figures.forbidden_calls) {
        const auto same = std::ranges::find_if(calls, [&](const auto& other) {
            return other.call == call.call && other.grades == call.grades;
        });
        if (same == calls.end()) {
            calls.push_back(call);
        } else {
            same->part += ", " + call.part;
        }
    }
    return calls;
}

std::vector<std::string> score_remarks(const Grade& grade, Reader reader) {
    const bool own = reader == Reader::student;
    const auto& judged = grade.result.score;
    std::vector<std::string> remarks;
    if (const auto& adjustment = grade.adjustment) {
        remarks.push_back(fmt::format("{} teacher set the score to {}{}.", own ? "Your" : "The",
                                      score_text(adjustment->score),
                                      judged && grade.handed_in
                                          ? fmt::format("; the tests gave {}", score_text(judged))
                                          : ""));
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
                                            grade.late_penalty, score_text(judged))
                              : "Handed in late.");
    }
    if (grade.after_walkthrough) {
        remarks.emplace_back("Handed in after looking at the walkthrough.");
    }
    return remarks;
}

std::string explanation_text(const Exercise& exercise, const Submission& submission,
                             const NamedResult& part) {
    const Result& result = part.result;
    std::string text = message_text(result);
    text += text.empty() ? "" : "\n";
    for (const std::string& note : result.notes) {
        text += fmt::format("Note: {}\n", trimmed(note));
    }
    text += result.diagnosis || !result.clues.empty() ? "\n" : "";
    if (result.diagnosis) {
        text += fmt::format("Likely mistake ({}): {}\n", result.diagnosis->id,
                            result.diagnosis->explanation);
        text +=
            result.diagnosis->hint.empty() ? "" : fmt::format("Hint: {}\n", result.diagnosis->hint);
    }
    for (const Clue& clue : result.clues) {
        text += fmt::format("Clue: {}\n", clue.text);
    }
    const auto* source = std::get_if<Source>(&submission.work);
    if (const auto trial = shown_counterexample(result); trial && source != nullptr) {
        text +=
            "\nIt fails on this case:\n" +
            render_trial(exercise_of_part(exercise, part.part), *trial,
                         {source->language, result.form.value_or(Form::function), result.arrays});
    }
    return printable(text);
}

std::string loading_text(const Result& whole) {
    if (whole.verdict == Verdict::AC || trimmed(whole.printed).empty()) {
        return {};
    }
    return printable("\nWhile loading, it printed:\n" +
                     first_lines(whole.printed, most_printed_lines));
}

std::string explanation_text(const Exercise& exercise, const Grade& grade) {
    const std::vector<NamedResult> parts = results_to_explain(grade.result);
    std::string text;
    if (!parts.front().part.empty()) {
        for (const std::string& note : grade.result.notes) {
            text += printable(fmt::format("Note: {}\n", trimmed(note)));
        }
    }
    // The first unwritten part shows the traceback, and the others are only named.
    std::vector<std::string> unwritten;
    for (const NamedResult& part : parts) {
        if (is_unwritten(part.result)) {
            unwritten.emplace_back(part.part);
            if (unwritten.size() > 1) {
                continue;
            }
        }
        if (!part.part.empty()) {
            text += fmt::format("{}== {}: {} ==\n", text.empty() ? "" : "\n", part.part,
                                title_of(part.result.verdict));
        }
        text += explanation_text(exercise, grade.submission, part);
    }
    if (unwritten.size() > 1) {
        text += fmt::format("\nNot written yet, so raising NotImplementedError: {}\n",
                            listed(unwritten, unwritten.size()));
    }
    return text + loading_text(grade.result);
}

}  // namespace lookback
