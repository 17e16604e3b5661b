#include "judge/web/descriptions.hpp"

#include <array>

#include "judge/report/grade_json.hpp"
#include "judge/standings/enrolment.hpp"

namespace lookback::web {
namespace {

std::string_view status_name(StudentStatus status) {
    constexpr std::array<std::string_view, 6> names{"not_started", "trying",      "stuck",
                                                    "waiting",     "judge_error", "passed"};
    return names.at(static_cast<std::size_t>(status));
}

Json describe_if_any(const std::optional<SubmissionSummary>& summary, const Standing& standing) {
    return summary ? describe(*summary, standing) : Json();
}

}  // namespace

std::string_view to_string(Walkthrough walkthrough) {
    constexpr std::array<std::string_view, 3> names{"locked", "passed", "asked"};
    return names.at(static_cast<std::size_t>(walkthrough));
}

Json describe(const Person& person) {
    Json json;
    json["id"] = person.id;
    json["name"] = person.name;
    json["student_id"] = json_or_null(person.course_id);
    json["email"] = text_or_null(email_of(person));
    json["role"] = person.role == Role::teacher ? "teacher" : "student";
    return json;
}

Json describe_student(const Person& student) {
    Json json = describe(student);
    json["joined"] = Json::array();
    for (const Person& entry : student.joined) {
        json["joined"].push_back(describe(entry));
    }
    return json;
}

Json describe(const Rules& rules) {
    return {{"opens_at", json_or_null(rules.opens_at)},
            {"due_at", json_or_null(rules.due_at)},
            {"late_penalty", score_json(rules.late_penalty)},
            {"walkthrough_opens", to_string(rules.walkthrough_opens)}};
}

Json describe(const SubmissionSummary& summary, const Standing& authors) {
    Json json;
    json["id"] = summary.id;
    json["exercise"] = summary.exercise;
    json["state"] = to_string(summary.stage);
    json["mode"] = to_string(summary.mode);
    json["language"] = to_string(summary.language);
    json["request_id"] = json_or_null(summary.request_id);
    json["submitted_at"] = summary.submitted_at;
    json["late"] = authors.is_late(summary);
    json["verdict"] = summary.verdict ? Json(to_string(*summary.verdict)) : Json();
    json["score"] = score_json(summary.score);
    json["late_penalty"] = score_json(authors.is_late(summary) ? authors.rules.late_penalty : 0);
    json["earned"] = score_json(authors.earned_by(summary));
    json["counts"] = authors.counts(summary);
    json["diagnosis"] = summary.mistakes.empty() ? Json() : Json(summary.mistakes.front().id);
    return json;
}

Json describe_briefly(const Standing& standing, const Grade& grade) {
    Json json;
    json["status"] = status_name(standing.status());
    json["score"] = score_json(grade.score());
    json["late"] = grade.submission.late;
    json["after_walkthrough"] = grade.after_walkthrough;
    json["adjusted"] = grade.adjustment.has_value();
    return json;
}

Json describe(const Standing& standing) {
    const Progress& progress = standing.progress;
    Json json = describe_briefly(standing, standing.grade());
    json["adjustment"] = progress.set_score ? Json{{"score", score_json(*progress.set_score)},
                                                   {"note", progress.note}}
                                            : Json();
    json["extension"] = json_or_null(progress.extension);
    json["attempts"] = standing.attempts;
    json["runs"] = standing.runs;
    json["failures_in_a_row"] = standing.failures_in_a_row;
    json["last_active_at"] = json_or_null(standing.last_active_at);
    json["best"] = describe_if_any(standing.best, standing);
    json["latest"] = describe_if_any(standing.latest, standing);
    json["latest_run"] = describe_if_any(standing.latest_run, standing);
    json["latest_failure"] = describe_if_any(standing.latest_failure, standing);
    json["hints_shown"] = progress.hints_shown;
    json["walkthrough"] = to_string(standing.walkthrough());
    json["may_ask_for_walkthrough"] = standing.may_ask_for_walkthrough();
    return json;
}

}  // namespace lookback::web
