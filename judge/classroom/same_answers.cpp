#include "judge/classroom/same_answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

#include "judge/languages/source_tree.hpp"

namespace lookback {
namespace {

const SourceFile& file_of_part(const Source& source, const Exercise& part) {
    const auto found = std::ranges::find_if(source.helpers, [&](const SourceFile& file) {
        return is_module_path(file.name, part.calling.module);
    });
    return found != source.helpers.end() ? *found : source.main;
}

// Null if there is none that a person could read.
const Source* readable_source(const Grade& grade) {
    const auto* source = std::get_if<Source>(&grade.submission.work);
    return source != nullptr && source->language != Language::executable &&
                   !source->main.contents.empty()
               ? source
               : nullptr;
}

void describe_by_shortest(SameAnswers& group, const Exercise& part, std::span<const Grade> grades) {
    group.shortest = std::ranges::min(group.grades, {}, [&](std::size_t place) {
        const Source* source = readable_source(grades[place]);
        return source != nullptr ? file_of_part(*source, part).contents.size()
                                 : std::numeric_limits<std::size_t>::max();
    });
    const Grade& grade = grades[group.shortest];
    const Result& result = *part_result(grade.result, group.part);
    group.clues = result.clues;
    group.diagnosis = result.diagnosis;
    const Source* source = readable_source(grade);
    group.file = source != nullptr ? file_of_part(*source, part) : SourceFile();
    group.save_as =
        fmt::format("wrong/{}{}NAME{}", group.part, group.part.empty() ? "" : "/",
                    extension_of(source != nullptr ? source->language : Language::python));
}

}  // namespace

std::vector<SameAnswers> same_wrong_answers(const Exercise& exercise,
                                            std::span<const Grade> grades) {
    std::vector<SameAnswers> groups;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        for (const auto& [part, result] : results_by_part(grades[index].result)) {
            if (!result.behaviour.empty()) {
                const auto [place, fresh] =
                    places.try_emplace({part, result.behaviour}, groups.size());
                if (fresh) {
                    groups.push_back({std::string(part)});
                }
                groups[place->second].grades.push_back(index);
            }
        }
    }
    std::erase_if(groups, [](const SameAnswers& group) { return group.grades.size() < 2; });
    std::ranges::stable_sort(groups, std::greater(),
                             [](const SameAnswers& group) { return group.grades.size(); });
    for (SameAnswers& group : groups) {
        describe_by_shortest(group, exercise_of_part(exercise, group.part), grades);
    }
    return groups;
}

const Exercise& exercise_of_part(const Exercise& exercise, std::string_view part) {
    const auto found = std::ranges::find(exercise.parts, part, &Part::name);
    return found != exercise.parts.end() ? *found->exercise : exercise;
}

}  // namespace lookback
