#include "judge/classroom/class_figures.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace lookback {
namespace {

// By part, and then by a mistake's id or a call's name.
template <typename Group>
using GroupsByCause = std::map<std::pair<std::string_view, std::string_view>, Group>;

template <typename Group>
std::vector<Group> most_common_first(GroupsByCause<Group> groups) {
    std::vector<Group> sorted;
    for (auto& [cause, group] : groups) {
        sorted.push_back(std::move(group));
    }
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const Group& group) { return group.grades.size(); });
    return sorted;
}

std::vector<ClassFigures::PartFigures> part_figures(std::span<const Grade> grades) {
    std::vector<ClassFigures::PartFigures> parts;
    for (const Grade& grade : grades) {
        for (const auto& [name, weight, result] : grade.result.parts) {
            const auto known = std::ranges::find(parts, name, &ClassFigures::PartFigures::name);
            auto& part =
                known != parts.end() ? *known : parts.emplace_back(ClassFigures::PartFigures{name});
            part.scored += result.score ? 1 : 0;
            part.accepted += result.verdict == Verdict::AC ? 1 : 0;
            part.mean += result.score.value_or(0);
        }
    }
    std::erase_if(parts, [](const auto& part) { return part.scored == 0; });
    for (auto& part : parts) {
        part.mean /= static_cast<double>(part.scored);
    }
    return parts;
}

}  // namespace

ClassFigures::PartFigures ClassFigures::of_part(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &PartFigures::name);
    return found != parts.end() ? *found : PartFigures();
}

ClassFigures class_figures(std::span<const Grade> grades) {
    ClassFigures figures{.students = grades.size(), .parts = part_figures(grades)};
    std::vector<double> scores;
    GroupsByCause<ClassFigures::Mistake> mistakes;
    GroupsByCause<ClassFigures::ForbiddenCall> calls;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Grade& grade = grades[index];
        const auto score = grade.score();
        figures.submitted += grade.handed_in ? 1 : 0;
        figures.accepted += grade.result.verdict == Verdict::AC ? 1 : 0;
        figures.late += grade.submission.late ? 1 : 0;
        figures.unscored += !score && grade.result.verdict == Verdict::JE ? 1 : 0;
        if (score) {
            scores.push_back(*score);
            ++figures.distribution.at(static_cast<std::size_t>(std::clamp(*score / 10, 0.0, 10.0)));
        }
        for (const auto& [part, result] : results_by_part(grade.result)) {
            if (const auto& diagnosis = result.diagnosis) {
                const ClassFigures::Mistake fresh{*diagnosis, {}, std::string(part)};
                mistakes.try_emplace({part, diagnosis->id}, fresh)
                    .first->second.grades.push_back(index);
            }
            if (!result.forbidden.empty()) {
                const ClassFigures::ForbiddenCall fresh{std::string(part), result.forbidden};
                calls.try_emplace({part, result.forbidden}, fresh)
                    .first->second.grades.push_back(index);
            }
        }
    }
    figures.scored = scores.size();
    if (!scores.empty()) {
        std::ranges::sort(scores);
        figures.mean =
            std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
        figures.median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
    }
    figures.mistakes = most_common_first(std::move(mistakes));
    figures.forbidden_calls = most_common_first(std::move(calls));
    return figures;
}

}  // namespace lookback
