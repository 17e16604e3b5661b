#include <map>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"
#include "judge/report/grade_json.hpp"
#include "judge/standings/class_standings.hpp"
#include "judge/web/api.hpp"
#include "judge/web/class_findings.hpp"
#include "judge/web/descriptions.hpp"

namespace lookback::web {
namespace {

// The version is read first, so a change during `view` is at worst sent twice.
Response unless_unchanged(const Call& call, Json (*view)(const Call&)) {
    const std::string version = call.store.revision();
    Json json = call.request.parameter("since") == version ? Json{{"unchanged", true}} : view(call);
    json["version"] = version;
    return json_response(json);
}

Json describe_figures(const ClassFigures& figures) {
    return {{"students", figures.students},
            {"submitted", figures.submitted},
            {"accepted", figures.accepted},
            {"late", figures.late},
            {"scored", figures.scored},
            {"mean", json_or_null(figures.mean)},
            {"median", json_or_null(figures.median)},
            {"distribution", figures.distribution}};
}

// In the exercise's order. An outdated result may lack a part, which then has no verdict.
Json describe_part_scores(const Exercise& exercise, const Result& result) {
    Json scores = Json::array();
    for (const Part& part : result.parts.empty() ? std::span<const Part>() : exercise.parts) {
        const Result* own = part_result(result, part.name);
        scores.push_back({{"verdict", own != nullptr ? Json(to_string(own->verdict)) : Json()},
                          {"score", score_json(own != nullptr ? own->score : std::nullopt)}});
    }
    return scores;
}

Json class_view(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const std::vector<Person> students = call.store.people().students();
    ClassStandings all(call.store, assignment.exercise(), assignment.rules, students,
                       Detail::results);
    const ClassFigures figures = class_figures(all.grades);
    Json json{{"name", assignment.name()},
              {"title", assignment.exercise().title},
              {"rules", describe(assignment.rules)},
              {"figures", describe_figures(figures)},
              {"waiting", all.waiting},
              {"outdated", all.outdated},
              {"students", Json::array()}};
    json.update(describe_findings(call.store, assignment.exercise(), students, all, figures));
    Json& rows = json["students"];
    for (std::size_t place = 0; place < students.size(); ++place) {
        Json& row = rows.emplace_back(describe_student(students[place]));
        row.update(describe(all.standings[place]));
        row["parts"] = describe_part_scores(assignment.exercise(), all.grades[place].result);
    }
    return json;
}

Json describe_column(const Assignment& assignment, const ClassStandings& all) {
    Json json{{"name", assignment.name()},
              {"title", assignment.exercise().title},
              {"figures", describe_figures(class_figures(all.grades))},
              {"waiting", all.waiting},
              {"outdated", all.outdated},
              {"to_review", students_in(needs_review(all.grades))}};
    json.update(describe(assignment.rules));
    return json;
}

Json overview(const Call& call) {
    const std::vector<Person> students = call.store.people().students();
    std::map<PersonId, std::int64_t> submissions;
    Json former = Json::array();
    for (const auto& [person, count, has_drafts] : call.store.people().records()) {
        submissions[person.id] = count;
        if (!person.enrolled && !person.joined_to && count > 0) {
            former.emplace_back(describe(person))["submissions"] = count;
        }
    }
    Json rows = Json::array();
    for (const Person& student : students) {
        rows.emplace_back(describe_student(student))["submissions"] = submissions[student.id];
    }
    Json columns = Json::array();
    for (const ServedExercise& served : call.served.exercises) {
        const Assignment assignment = find_assignment(call, served.name());
        const ClassStandings all(call.store, *served.exercise, assignment.rules, students,
                                 Detail::results_of_zeros);
        columns.push_back(describe_column(assignment, all));
        for (std::size_t place = 0; place < students.size(); ++place) {
            rows[place]["standings"].push_back(
                describe_briefly(all.standings[place], all.grades[place]));
        }
    }
    return {{"exercises", std::move(columns)},
            {"students", std::move(rows)},
            {"former_students", std::move(former)}};
}

}  // namespace

Response get_class(const Call& call) {
    return unless_unchanged(call, class_view);
}

Response get_overview(const Call& call) {
    return unless_unchanged(call, overview);
}

}  // namespace lookback::web
