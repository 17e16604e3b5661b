#include "judge/report/student_view.hpp"

#include <fmt/format.h>

#include "judge/classroom/same_answers.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/report/counterexample_view.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_shown_files = 12;

View sentences_view(std::span<const std::string> sentences) {
    return list_view(sentences, [](const std::string& text) { return view_of({{"text", text}}); });
}

View files_view(const Exercise& exercise, const Source& source) {
    std::vector<const SourceFile*> files{&source.main};
    for (const SourceFile& helper : source.helpers) {
        files.push_back(&helper);
    }
    const std::vector<std::string> modules = exercise.modules();
    std::stable_partition(files.begin() + 1, files.end(), [&](const SourceFile* file) {
        return root_for(file->name, modules) == "";
    });
    files.resize(std::min(files.size(), most_shown_files));
    return list_view(files, [&](const SourceFile* file) {
        const bool binary = source.language == Language::executable;
        return view_of(
            {{"name", file->name},
             {"code", binary ? "(an executable)" : abridged(file->contents, most_shown_source)},
             {"open", file == &source.main ? "open" : ""}});
    });
}

View groups_view(const Result& result) {
    return list_view(result.groups, [](const GroupResult& group) {
        const int won = group.verdict == Verdict::AC ? group.points : 0;
        return view_of(
            {{"name", group.name},
             {"verdict", to_string(group.verdict)},
             {"points", group.points > 0 ? fmt::format("{}/{}", won, group.points) : ""}});
    });
}

View explanation_view(const Exercise& exercise, const Source* source, const NamedResult& named) {
    const auto& [part, result] = named;
    const Diagnosis diagnosis = result.diagnosis.value_or(Diagnosis());
    View view = view_of({{"part", part},
                         {"message", message_text(result)},
                         {"mistake", diagnosis.id},
                         {"explanation", diagnosis.explanation},
                         {"hint", diagnosis.hint}});
    // A traceback or a compiler's message keeps its columns.
    view.set("listing", View(contains(trimmed(result.message), "\n")));
    view.set("groups", groups_view(result));
    view.set("notes", sentences_view(result.notes));
    view.set("clues", clues_view(result.clues));
    if (const auto trial = shown_counterexample(result); trial && source != nullptr) {
        view.set("counterexample",
                 counterexample_view(
                     exercise_of_part(exercise, part), *trial,
                     {source->language, result.form.value_or(Form::function), result.arrays}));
    }
    return view;
}

}  // namespace

View student_view(const Exercise& exercise, const Grade& grade, Reader reader) {
    const Submission& submission = grade.submission;
    const Result result = reader == Reader::student ? for_student(grade.result) : grade.result;
    const auto* source = std::get_if<Source>(&submission.work);
    View view = view_of(
        {{"student", submission.student},
         {"id", submission.student_id.value_or("")},
         {"file", submission.file},
         {"late", submission.late ? "late" : ""},
         {"walkthrough", grade.after_walkthrough ? "walkthrough" : ""},
         {"adjusted", grade.adjustment ? "adjusted" : ""},
         {"language", language_text(submission)},
         {"verdict", to_string(result.verdict)},
         {"verdict_title", grade.waiting ? "Waiting" : title_of(result.verdict)},
         {"score", score_text(grade.score())},
         {"absent", !grade.score() && !grade.handed_in ? "absent" : ""},
         {"unscored", !grade.score() && result.verdict == Verdict::JE ? "unscored" : ""},
         {"time", time_text(result)},
         {"memory", memory_text(result)},
         {"printed_while_loading", result.verdict == Verdict::AC ? "" : trimmed(result.printed)},
         {"has_parts", result.parts.empty() ? "" : "yes"},
         {"mistakes", fmt::to_string(fmt::join(mistake_ids(result), ", "))}});
    view.set("remarks", sentences_view(score_remarks(grade, reader)));
    view.set("groups", groups_view(result));
    view.set("parts", list_view(result.parts, [](const PartResult& part) {
                 return view_of({{"name", part.name},
                                 {"weight", fmt::format("{}", part.weight)},
                                 {"verdict", to_string(part.result.verdict)},
                                 {"verdict_title", title_of(part.result.verdict)},
                                 {"score", score_text(part.result.score)}});
             }));
    const std::vector<NamedResult> explained = results_to_explain(result);
    view.set("shared_notes",
             explained.front().part.empty() ? View(false) : sentences_view(result.notes));
    view.set("explained", list_view(explained, [&](const NamedResult& part) {
                 return explanation_view(exercise, source, part);
             }));
    if (source != nullptr) {
        view.set("files", files_view(exercise, *source));
    }
    return view;
}

View clues_view(std::span<const Clue> clues) {
    return list_view(clues, [](const Clue& clue) { return view_of({{"text", clue.text}}); });
}

}  // namespace lookback
