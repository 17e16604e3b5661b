#include "judge/report/html.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"
#include "judge/classroom/same_answers.hpp"
#include "judge/report/student_view.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {

const EmbeddedFiles& report_files();

namespace {

using Template = kainjow::mustache::mustache;

constexpr std::size_t most_shown_groups = 20;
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

View students_view(std::span<const std::size_t> places, std::span<const Grade> grades) {
    return list_view(places, [&](std::size_t place) {
        return view_of(
            {{"student", grades[place].submission.student}, {"place", std::to_string(place)}});
    });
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
                 cause.set("students", students_view(group.grades, grades));
                 return cause;
             }));
    return view;
}

// Sets a list, and a flag for the card around it.
void set_card(View& view, const std::string& name, const View& list) {
    view.set("has_" + name, View(list.is_non_empty_list()));
    view.set(name, list);
}

View hardest_parts_view(std::vector<ClassFigures::PartFigures> parts) {
    std::ranges::stable_sort(parts, {}, &ClassFigures::PartFigures::mean);
    return list_view(parts, [](const ClassFigures::PartFigures& part) {
        return view_of({{"name", part.name},
                        {"mean", fmt::format("{:.1f}", part.mean)},
                        {"width", css_percent(part.mean / full_score)},
                        {"accepted", fmt::format("{} of {}", part.accepted, part.scored)}});
    });
}

View same_answers_view(const Exercise& exercise, std::span<const Grade> grades) {
    std::vector<SameAnswers> groups = same_wrong_answers(exercise, grades);
    groups.resize(std::min(groups.size(), most_shown_groups));
    return list_view(groups, [&](const SameAnswers& group) {
        View view = view_of({{"part", group.part},
                             {"count", std::to_string(group.grades.size())},
                             {"mistake", group.diagnosis.value_or(Diagnosis()).id},
                             {"author", grades[group.shortest].submission.student},
                             {"name", group.file.name},
                             {"code", abridged(group.file.contents, most_shown_source)},
                             {"save_as", group.save_as},
                             {"is_built_in", exercise.files.empty() ? "yes" : ""}});
        view.set("clues", clues_view(group.clues));
        view.set("students", students_view(group.grades, grades));
        return view;
    });
}

View class_view(const Exercise& exercise, std::span<const Grade> grades) {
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
    view.set("columns", exercise.parts.empty() ? "Groups" : "Parts");
    set_card(view, "hardest", hardest_parts_view(figures.parts));
    set_card(view, "same", same_answers_view(exercise, grades));
    set_card(
        view, "forbidden",
        list_view(forbidden_calls_in_brief(figures), [&](const ClassFigures::ForbiddenCall& call) {
            View one = view_of({{"part", call.part},
                                {"call", call.call},
                                {"count", std::to_string(call.grades.size())}});
            one.set("students", students_view(call.grades, grades));
            return one;
        }));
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
                                 {"part", mistake.part},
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
    View view = class_view(exercise, grades);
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
