#include <set>

#include "judge/classroom/class_figures.hpp"
#include "judge/classroom/review.hpp"
#include "judge/standings/class_standings.hpp"
#include "judge/web/api.hpp"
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

Json ids_at(std::span<const std::size_t> places, std::span<const Person> students) {
    Json ids = Json::array();
    for (const std::size_t place : places) {
        ids.push_back(students[place].id);
    }
    return ids;
}

struct MistakeTally {
    std::string id;
    std::vector<std::size_t> stuck;
    std::size_t counted = 0;
    std::set<PersonId> ever;
    SubmissionId example = 0;
};

// Those with the most students stuck come first.
std::vector<MistakeTally> tally_mistakes(const ClassStandings& all, const ClassFigures& figures) {
    std::map<std::string, MistakeTally> by_id;
    for (const auto& submissions : all.submissions) {
        for (const SubmissionSummary& submission : submissions) {
            if (submission.mode == Mode::submit && submission.diagnosis) {
                MistakeTally& tally = by_id[*submission.diagnosis];
                tally.ever.insert(submission.person);
                tally.example = std::max(tally.example, submission.id);
            }
        }
    }
    for (const ClassFigures::Mistake& mistake : figures.mistakes) {
        by_id[mistake.diagnosis.id].counted = mistake.grades.size();
    }
    for (std::size_t place = 0; place < all.standings.size(); ++place) {
        if (const auto& failure = all.standings[place].latest_failure;
            failure && failure->diagnosis) {
            by_id[*failure->diagnosis].stuck.push_back(place);
        }
    }
    std::vector<MistakeTally> tallies;
    for (auto& [id, tally] : by_id) {
        tallies.emplace_back(std::move(tally)).id = id;
    }
    std::ranges::stable_sort(tallies, std::greater(), [](const MistakeTally& tally) {
        return std::pair(tally.stuck.size(), tally.ever.size());
    });
    return tallies;
}

Json describe_mistakes(Store& store, const ClassStandings& all, const ClassFigures& figures,
                       std::span<const Person> students) {
    const std::vector<MistakeTally> tallies = tally_mistakes(all, figures);
    std::vector<SubmissionId> ids(tallies.size());
    std::ranges::transform(tallies, ids.begin(), &MistakeTally::example);
    std::map<SubmissionId, Result> examples = store.submissions().results(ids);
    Json mistakes = Json::array();
    for (const MistakeTally& tally : tallies) {
        const Result& example = examples[tally.example];
        mistakes.push_back({{"id", tally.id},
                            {"explanation", example.diagnosis.value_or(Diagnosis()).explanation},
                            {"stuck", ids_at(tally.stuck, students)},
                            {"counted", tally.counted},
                            {"students", tally.ever.size()}});
    }
    return mistakes;
}

Json class_view(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const std::vector<Person> students = call.store.people().students();
    const ClassStandings all(call.store, assignment.exercise(), assignment.rules, students,
                             Detail::results);
    const ClassFigures figures = class_figures(all.grades);
    Json json{{"name", assignment.name()},
              {"title", assignment.exercise().title},
              {"rules", describe(assignment.rules)},
              {"figures", describe_figures(figures)},
              {"mistakes", describe_mistakes(call.store, all, figures, students)},
              {"review", Json::array()},
              {"waiting", all.waiting},
              {"outdated", all.outdated},
              {"students", Json::array()}};
    for (const auto& [verdict, cause, places] : needs_review(all.grades)) {
        json["review"].push_back({{"verdict", to_string(verdict)},
                                  {"cause", cause},
                                  {"students", ids_at(places, students)}});
    }
    Json& rows = json["students"];
    for (std::size_t place = 0; place < students.size(); ++place) {
        rows.emplace_back(describe_student(students[place])).update(describe(all.standings[place]));
    }
    return json;
}

Json describe_column(const Assignment& assignment, const ClassStandings& all) {
    std::size_t to_review = 0;
    for (const ReviewGroup& group : needs_review(all.grades)) {
        to_review += group.grades.size();
    }
    Json json{{"name", assignment.name()},
              {"title", assignment.exercise().title},
              {"figures", describe_figures(class_figures(all.grades))},
              {"waiting", all.waiting},
              {"outdated", all.outdated},
              {"to_review", to_review}};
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
