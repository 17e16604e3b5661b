#include <fmt/core.h>

#include "judge/report/csv.hpp"
#include "judge/report/html.hpp"
#include "judge/web/api.hpp"

namespace lookback::web {
namespace {

[[noreturn]] void refuse_stranger() {
    throw Refusal(Status::not_found, "There is no such person.");
}

std::string address_of(const Call& call, const Link& link) {
    return fmt::format("{}/?token={}", call.origins.for_links(call.request), link.token);
}

Json describe_if_any(const std::optional<SubmissionSummary>& summary) {
    return summary ? describe(*summary) : Json();
}

Response attachment(const Call& call, std::string_view media_type, std::string contents) {
    const std::string_view path = call.request.path();
    return {Status::ok,
            fmt::format("{}; charset=utf-8", media_type),
            std::move(contents),
            {{"Content-Disposition",
              fmt::format("attachment; filename=\"{}\"", path.substr(path.rfind('/') + 1))}}};
}

std::vector<Grade> grades_of(const Call& call) {
    std::vector<Grade> grades;
    for (auto& [submission, result] : call.store.submissions().grades()) {
        grades.push_back({std::move(submission), std::move(result)});
    }
    return grades;
}

}  // namespace

Response get_class(const Call& call) {
    Json students = Json::array();
    for (const Standing& standing : call.store.submissions().overview()) {
        Json row = describe(standing.student);
        row["attempts"] = standing.attempts;
        row["best"] = describe_if_any(standing.best);
        row["latest"] = describe_if_any(standing.latest);
        students.push_back(std::move(row));
    }
    Json mistakes = Json::array();
    for (const auto& [diagnosis, count] : call.store.submissions().common_mistakes()) {
        mistakes.push_back(
            {{"id", diagnosis.id}, {"explanation", diagnosis.explanation}, {"students", count}});
    }
    return json_response({{"students", std::move(students)}, {"mistakes", std::move(mistakes)}});
}

Response get_history(const Call& call) {
    if (!call.store.people().find(call.id)) {
        refuse_stranger();
    }
    return history_of(call.store, call.id);
}

Response get_link(const Call& call) {
    for (const Link& link : call.store.people().student_links()) {
        if (link.person.id == call.id) {
            return json_response({{"link", address_of(call, link)}});
        }
    }
    refuse_stranger();
}

Response replace_link(const Call& call) {
    const auto link = call.store.people().replace_link(call.id);
    if (!link) {
        refuse_stranger();
    }
    return json_response({{"link", address_of(call, *link)}});
}

Response download_links(const Call& call) {
    std::vector<std::vector<std::string>> rows{{"student", "student_id", "link"}};
    for (const Link& link : call.store.people().student_links()) {
        rows.push_back(
            {link.person.name, link.person.course_id.value_or(""), address_of(call, link)});
    }
    return attachment(call, "text/csv", csv_table(rows));
}

Response download_grades(const Call& call) {
    return attachment(call, "text/csv", grades_csv(*default_exercise(), grades_of(call)));
}

Response download_report(const Call& call) {
    return attachment(call, "text/html", class_report(*default_exercise(), grades_of(call)));
}

}  // namespace lookback::web
