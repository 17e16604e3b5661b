#include "judge/report/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"
#include "judge/report/grade_tables.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_failures_in_full = 10;
constexpr std::size_t longest_summary = 200;

std::string students_text(std::span<const Grade* const> grades, std::size_t most = 10) {
    std::vector<std::string> students;
    for (const Grade* grade : grades) {
        students.push_back(name_and_id(grade->submission.student, grade->submission.student_id));
    }
    return listed(students, most);
}

std::string all_students_text(std::span<const std::size_t> places, std::span<const Grade> grades) {
    std::vector<const Grade*> chosen;
    for (const std::size_t place : places) {
        chosen.push_back(&grades[place]);
    }
    return students_text(chosen, chosen.size());
}

// Students' text is indented, so that none of its lines can pass for one of the judge's.
std::string indented_text(std::string_view text) {
    std::string lines;
    for (const std::string_view line : lines_of(text)) {
        lines += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
    }
    return lines;
}

std::string review_text(std::span<const ReviewGroup> groups, std::span<const Grade> grades,
                        bool colour) {
    if (groups.empty()) {
        return {};
    }
    std::string text = painted("Needs a person", Paint::bold, colour) + '\n';
    for (const auto& [verdict, cause, places] : groups) {
        text += fmt::format("  {} × {}  {}\n      {}\n", places.size(),
                            painted(std::string(to_string(verdict)), paint_of(verdict), colour),
                            cause, all_students_text(places, grades));
    }
    return fmt::format("{}  {}\n\n", text, replaced(how_to_settle, ". ", ".\n  "));
}

// Students who fail in one way. The first stands for all.
struct Failure {
    std::string_view part;
    const Result* result;
    std::vector<const Grade*> grades;
};

// Equal for results that one explanation covers. Empty if there is no telling.
std::string failure_key(const Result& result) {
    return result.diagnosis            ? "mistake " + result.diagnosis->id
           : is_unwritten(result)      ? "unwritten"
           : !result.behaviour.empty() ? "answers " + result.behaviour
           : !result.counterexample    ? "message " + result.message
                                       : "";
}

// The most common first.
std::vector<Failure> failures_among(std::span<const Grade> grades,
                                    std::span<const ReviewGroup> review) {
    // Students whose code never gave an answer keep the groups that the review put them in. Those
    // with no code do not, since each one's message names their own files.
    std::map<const Grade*, std::string> review_keys;
    for (const ReviewGroup& group : review) {
        for (const std::size_t place : group.grades) {
            if (std::holds_alternative<Source>(grades[place].submission.work)) {
                review_keys[&grades[place]] = "cause " + group.cause;
            }
        }
    }
    std::deque<Failure> failures;
    std::map<std::tuple<std::string_view, Verdict, std::string>, Failure*> by_key;
    for (const Grade& grade : grades) {
        for (const NamedResult& part : results_to_explain(grade.result)) {
            if (part.result.verdict == Verdict::AC || !grade.handed_in) {
                continue;
            }
            const bool is_reviewed = part.part.empty() && review_keys.contains(&grade);
            const std::string key = is_reviewed ? review_keys[&grade] : failure_key(part.result);
            // A forbidden call in a helper is one cause for all the parts that use it.
            Failure*& failure =
                by_key[{part.result.forbidden.empty() ? part.part : "", part.result.verdict, key}];
            if (failure == nullptr || key.empty()) {
                failure = &failures.emplace_back(Failure{part.part, &part.result});
            }
            if (failure->grades.empty() || failure->grades.back() != &grade) {
                failure->grades.push_back(&grade);
            }
        }
    }
    std::ranges::stable_sort(failures, std::greater(),
                             [](const Failure& failure) { return failure.grades.size(); });
    return {failures.begin(), failures.end()};
}

std::string heading_text(const Submission& submission, const NamedResult& named, bool colour) {
    const auto& [part, result] = named;
    return fmt::format(
        "{} ({}): {}{}{}\n", painted(one_line(submission.student), Paint::bold, colour),
        one_line(submission.file), part, part.empty() ? "" : ": ",
        painted(std::string(title_of(result.verdict)), paint_of(result.verdict), colour));
}

std::string details_text(const Exercise& exercise, const Failure& failure, bool colour) {
    const Submission& submission = failure.grades.front()->submission;
    const NamedResult first{failure.part, *failure.result};
    std::string text = explanation_text(exercise, submission, first);
    if (failure.grades.size() > 1) {
        text += fmt::format("\nFails in the same way: {}\n",
                            students_text(std::span(failure.grades).subspan(1)));
    }
    return heading_text(submission, first, colour) + indented_text(text) + '\n';
}

// The line that says most about a failure.
std::string summary_text(const Failure& failure) {
    const std::string_view part = failure.part;
    const Result& result = *failure.result;
    const std::string_view cause = result.diagnosis        ? result.diagnosis->id
                                   : !result.clues.empty() ? result.clues.front().text
                                                           : telling_line(result);
    return fmt::format("  {}{}{}  {}\n      {}\n", part, part.empty() ? "" : ": ",
                       to_string(result.verdict), one_line(abridged(cause, longest_summary)),
                       students_text(failure.grades));
}

std::string failures_text(const Exercise& exercise, std::span<const Failure> failures,
                          bool colour) {
    const std::size_t in_full = std::min(failures.size(), most_failures_in_full);
    std::string text;
    for (const Failure& failure : failures.first(in_full)) {
        text += details_text(exercise, failure, colour);
    }
    if (in_full < failures.size()) {
        text += painted("Other failures (--html and --feedback show them in full)", Paint::bold,
                        colour) +
                '\n';
        for (const Failure& failure : failures.subspan(in_full)) {
            text += summary_text(failure);
        }
        text += '\n';
    }
    return text;
}

std::string forbidden_text(const ClassFigures& figures, std::span<const Grade> grades,
                           bool colour) {
    std::string text;
    for (const auto& [part, call, places] : forbidden_calls_in_brief(figures)) {
        text += fmt::format("  {} × {}{}{}\n      {}\n", places.size(), call,
                            part.empty() ? "" : ", in ", part, all_students_text(places, grades));
    }
    return text.empty()
               ? ""
               : fmt::format("{}\n{}\n", painted("Forbidden calls", Paint::bold, colour), text);
}

// A class has many students with the same note, such as that their function wants NumPy arrays.
std::string shared_notes_text(std::span<const Grade> grades, bool colour) {
    std::map<std::string, std::vector<const Grade*>> students_by_note;
    for (const Grade& grade : grades) {
        for (const std::string& note : grade.result.notes) {
            students_by_note[one_line(note)].push_back(&grade);
        }
    }
    if (students_by_note.empty()) {
        return {};
    }
    std::string text = painted("Notes on how the code was called", Paint::bold, colour) + '\n';
    for (const auto& [note, students] : students_by_note) {
        text += fmt::format("  {}\n      {}\n", note, students_text(students));
    }
    return text + '\n';
}

// A student who grades their own work wants all that is known of it.
std::string own_details_text(const Exercise& exercise, const Grade& grade, bool colour) {
    const Verdict verdict = grade.result.verdict;
    const std::string text = explanation_text(exercise, grade);
    const bool has_notes =
        std::ranges::any_of(results_to_explain(grade.result),
                            [](const NamedResult& part) { return !part.result.notes.empty(); });
    if (!grade.handed_in || (verdict == Verdict::AC && !has_notes)) {
        return {};
    }
    return heading_text(grade.submission, {"", grade.result}, colour) + indented_text(text) + '\n';
}

std::string figures_text(const ClassFigures& figures, std::span<const ReviewGroup> groups) {
    std::string text = fmt::format("\n{} of {} accepted.", figures.accepted, figures.submitted);
    if (figures.mean) {
        text += fmt::format(" Mean score {:.1f}, median {}{}.", *figures.mean,
                            score_text(figures.median),
                            figures.scored == figures.submitted
                                ? ""
                                : fmt::format(", of the {} with a score", figures.scored));
    }
    if (const std::size_t to_review = students_in(groups); to_review > 0) {
        text +=
            fmt::format(" {} need{} a person: see the top.", to_review, to_review == 1 ? "s" : "");
    }
    return text + '\n';
}

}  // namespace

std::string grades_text(const Exercise& exercise, std::span<const Grade> grades, bool colour) {
    const std::string tables =
        grade_table(exercise, grades, colour) + part_table(exercise, grades, colour);
    if (grades.size() == 1) {
        return own_details_text(exercise, grades.front(), colour) + tables;
    }
    const std::vector<ReviewGroup> review = needs_review(grades);
    const ClassFigures figures = class_figures(grades);
    return review_text(review, grades, colour) + forbidden_text(figures, grades, colour) +
           failures_text(exercise, failures_among(grades, review), colour) +
           shared_notes_text(grades, colour) + tables + figures_text(figures, review);
}

}  // namespace lookback
