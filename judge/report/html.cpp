#include "judge/report/html.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"
#include "judge/report/counterexample_view.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {

const EmbeddedFiles& report_files();

namespace {

using Template = kainjow::mustache::mustache;

constexpr std::size_t most_shown_source = 64 << 10;
constexpr std::size_t most_shown_helpers = 8;
constexpr std::size_t most_shown_mistakes = 5;
constexpr std::string_view feedback_title = "Feedback for ";

std::string asset(std::string_view name) {
    return std::string(report_files().at(name));
}

std::string share_of(std::size_t part, std::size_t whole) {
    return css_percent(static_cast<double>(part) / static_cast<double>(whole));
}

std::string unless_zero(std::size_t count) {
    return count > 0 ? std::to_string(count) : "";
}

View sentences_view(std::span<const std::string> sentences) {
    return list_view(sentences, [](const std::string& text) { return view_of({{"text", text}}); });
}

View files_view(const Source& source) {
    std::vector<const SourceFile*> files{&source.main};
    for (std::size_t index = 0; index < std::min(source.helpers.size(), most_shown_helpers);
         ++index) {
        files.push_back(&source.helpers[index]);
    }
    return list_view(files, [&](const SourceFile* file) {
        const bool binary = source.language == Language::executable;
        return view_of(
            {{"name", file->name},
             {"code", binary ? "(an executable)" : abridged(file->contents, most_shown_source)},
             {"open", file == &source.main ? "open" : ""}});
    });
}

View student_view(const Exercise& exercise, const Grade& grade, Reader reader) {
    const Submission& submission = grade.submission;
    const Result result = reader == Reader::student ? for_student(grade.result) : grade.result;
    const Diagnosis diagnosis = result.diagnosis.value_or(Diagnosis());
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
         {"unscored", !grade.score() && result.verdict == Verdict::JE ? "unscored" : ""},
         {"time", time_text(result)},
         {"memory", memory_text(result)},
         {"message", trimmed(result.message)},
         {"printed_while_loading", result.verdict == Verdict::AC ? "" : trimmed(result.printed)},
         {"mistake", diagnosis.id},
         {"explanation", diagnosis.explanation},
         {"hint", diagnosis.hint}});
    view.set("remarks", sentences_view(score_remarks(grade, reader)));
    view.set("notes", sentences_view(result.notes));
    // A traceback or a compiler's message keeps its columns.
    view.set("listing", View(contains(trimmed(result.message), "\n")));
    view.set("groups", list_view(result.groups, [](const GroupResult& group) {
                 const int won = group.verdict == Verdict::AC ? group.points : 0;
                 return view_of(
                     {{"name", group.name},
                      {"verdict", to_string(group.verdict)},
                      {"points", group.points > 0 ? fmt::format("{}/{}", won, group.points) : ""}});
             }));
    if (const auto* source = std::get_if<Source>(&submission.work)) {
        view.set("files", files_view(*source));
        if (const auto trial = shown_counterexample(result)) {
            view.set("counterexample", counterexample_view(exercise, *trial, source->language,
                                                           result.form.value_or(Form::function)));
        }
    }
    return view;
}

View review_view(std::span<const Grade> grades) {
    const std::vector<ReviewGroup> groups = needs_review(grades);
    if (groups.empty()) {
        return View(false);
    }
    View view = view_of({{"advice", how_to_settle}});
    view.set("causes", list_view(groups, [&](const ReviewGroup& group) {
                 View cause = view_of({{"verdict", to_string(group.verdict)},
                                       {"verdict_title", title_of(group.verdict)},
                                       {"count", std::to_string(group.grades.size())},
                                       {"cause", group.cause}});
                 cause.set("students", list_view(group.grades, [&](std::size_t place) {
                               return view_of({{"student", grades[place].submission.student},
                                               {"place", std::to_string(place)}});
                           }));
                 return cause;
             }));
    return view;
}

View class_view(std::span<const Grade> grades) {
    ClassFigures figures = class_figures(grades);
    View view = view_of({{"total", std::to_string(figures.students)},
                         {"submitted", std::to_string(figures.submitted)},
                         {"accepted", std::to_string(figures.accepted)},
                         {"late", unless_zero(figures.late)},
                         {"unscored", unless_zero(figures.unscored)},
                         {"scored", unless_zero(figures.scored)},
                         {"mean", figures.mean ? fmt::format("{:.1f}", *figures.mean) : ""},
                         {"median", score_text(figures.median)}});
    view.set("review", review_view(grades));
    const auto& counts = figures.distribution;
    view.set("distribution", list_view(counts, [&](const std::size_t& count) {
                 return view_of({{"score", std::to_string(10 * (&count - counts.data()))},
                                 {"count", unless_zero(count)},
                                 {"height", share_of(count, std::ranges::max(counts))}});
             }));
    auto& mistakes = figures.mistakes;
    mistakes.resize(std::min(mistakes.size(), most_shown_mistakes));
    view.set("mistakes", list_view(mistakes, [&](const ClassFigures::Mistake& mistake) {
                 const std::size_t count = mistake.grades.size();
                 return view_of({{"mistake", mistake.diagnosis.id},
                                 {"explanation", mistake.diagnosis.explanation},
                                 {"count", std::to_string(count)},
                                 {"width", share_of(count, mistakes.front().grades.size())}});
             }));
    return view;
}

// `body` and `script` are the only markup: all else that a template shows is escaped.
std::string page_around(const Exercise& exercise, std::string_view subject, const std::string& body,
                        const std::string& script) {
    View view = view_of({{"subject", subject},
                         {"exercise", exercise.title},
                         {"nonce", script.empty() ? "" : digest({body, script})}});
    view.set("style", asset("report.css"));
    view.set("script", script);
    view.set("body", body);
    return Template(asset("page.html")).render(view);
}

}  // namespace

std::string class_report(const Exercise& exercise, std::span<const Grade> grades) {
    Template row(asset("row.html"));
    Template details(asset("details.html"));
    std::string rows;
    for (const Grade& grade : grades) {
        View student = student_view(exercise, grade, Reader::teacher);
        student.set("details", details.render(student));
        rows += row.render(student);
    }
    View view = class_view(grades);
    view.set("rows", rows);
    return page_around(exercise, "Class report", Template(asset("class.html")).render(view),
                       asset("report.js"));
}

std::string feedback_page(const Exercise& exercise, const Grade& grade) {
    View student = student_view(exercise, grade, Reader::student);
    student.set("details", Template(asset("details.html")).render(student));
    return page_around(exercise, std::string(feedback_title) + grade.submission.student,
                       Template(asset("feedback.html")).render(student), "");
}

bool is_feedback_page(std::string_view start) {
    const std::string page = asset("page.html");
    return start.starts_with(std::string_view(page).substr(0, page.find("{{"))) &&
           contains(start, fmt::format("<title>{}", feedback_title));
}

}  // namespace lookback
