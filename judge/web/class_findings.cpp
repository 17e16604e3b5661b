#include "judge/web/class_findings.hpp"

#include <map>
#include <set>

#include "judge/classroom/review.hpp"
#include "judge/classroom/same_answers.hpp"
#include "judge/web/descriptions.hpp"

namespace lookback::web {
namespace {

Json ids_at(std::span<const std::size_t> places, std::span<const Person> students) {
    Json ids = Json::array();
    for (const std::size_t place : places) {
        ids.push_back(students[place].id);
    }
    return ids;
}

struct MistakeTally {
    MistakeName name;
    std::vector<std::size_t> stuck;
    std::size_t counted = 0;
    std::set<PersonId> ever;
    SubmissionId example = 0;
};

// Those with the most students stuck come first.
std::vector<MistakeTally> tally_mistakes(const ClassStandings& all, const ClassFigures& figures) {
    std::map<MistakeName, MistakeTally> by_name;
    for (std::size_t place = 0; place < all.standings.size(); ++place) {
        const auto& failure = all.standings[place].latest_failure;
        for (const SubmissionSummary& submission : all.submissions[place]) {
            for (const MistakeName& name : submission.mistakes) {
                MistakeTally& tally = by_name[name];
                tally.ever.insert(submission.person);
                tally.example = std::max(tally.example, submission.id);
                if (failure && failure->id == submission.id) {
                    tally.stuck.push_back(place);
                }
            }
        }
    }
    for (const ClassFigures::Mistake& mistake : figures.mistakes) {
        by_name[{mistake.part, mistake.diagnosis.id}].counted = mistake.grades.size();
    }
    std::vector<MistakeTally> tallies;
    tallies.reserve(by_name.size());
    for (auto& [name, tally] : by_name) {
        tallies.emplace_back(std::move(tally)).name = name;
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
        const Result* example = part_result(examples[tally.example], tally.name.part);
        const auto diagnosis = example != nullptr ? example->diagnosis : std::nullopt;
        mistakes.push_back({{"id", tally.name.id},
                            {"part", text_or_null(tally.name.part)},
                            {"explanation", diagnosis ? diagnosis->explanation : ""},
                            {"stuck", ids_at(tally.stuck, students)},
                            {"counted", tally.counted},
                            {"students", tally.ever.size()}});
    }
    return mistakes;
}

Json describe_same_answers(Store& store, const Exercise& exercise, std::span<const Person> students,
                           ClassStandings& all) {
    // Finding a group's shortest solution needs its members' code, and nobody else's. So the groups
    // are found twice: without any code, and then with theirs.
    std::set<std::size_t> members;
    for (const SameAnswers& group : same_wrong_answers(exercise, all.grades)) {
        members.insert(group.grades.begin(), group.grades.end());
    }
    for (const std::size_t place : members) {
        read_source(store, all.standings[place].counting->id, all.grades[place].submission);
    }
    Json groups = Json::array();
    for (const SameAnswers& group : same_wrong_answers(exercise, all.grades)) {
        Json clues = Json::array();
        for (const auto& [kind, text] : group.clues) {
            clues.push_back({{"kind", kind}, {"text", text}});
        }
        groups.push_back({{"part", text_or_null(group.part)},
                          {"students", ids_at(group.grades, students)},
                          {"diagnosis", group.diagnosis ? Json(group.diagnosis->id) : Json()},
                          {"clues", std::move(clues)},
                          {"submission", all.standings[group.shortest].counting->id},
                          {"file", group.file.name},
                          {"save_as", group.save_as}});
    }
    return groups;
}

Json describe_parts(const Exercise& exercise, const ClassFigures& figures) {
    Json parts = Json::array();
    for (const Part& part : exercise.parts) {
        const ClassFigures::PartFigures own = figures.of_part(part.name);
        parts.push_back({{"name", part.name},
                         {"weight", part.weight},
                         {"mean", own.scored > 0 ? Json(own.mean) : Json()},
                         {"accepted", own.accepted}});
    }
    return parts;
}

}  // namespace

Json describe_findings(Store& store, const Exercise& exercise, std::span<const Person> students,
                       ClassStandings& all, const ClassFigures& figures) {
    Json json{{"review", Json::array()},
              {"mistakes", describe_mistakes(store, all, figures, students)},
              {"same_answers", describe_same_answers(store, exercise, students, all)},
              {"forbidden", Json::array()},
              {"parts", describe_parts(exercise, figures)}};
    for (const auto& [verdict, cause, places] : needs_review(all.grades)) {
        json["review"].push_back({{"verdict", to_string(verdict)},
                                  {"cause", cause},
                                  {"students", ids_at(places, students)}});
    }
    for (const auto& [part, call, places] : figures.forbidden_calls) {
        json["forbidden"].push_back(
            {{"part", text_or_null(part)}, {"call", call}, {"students", ids_at(places, students)}});
    }
    return json;
}

}  // namespace lookback::web
