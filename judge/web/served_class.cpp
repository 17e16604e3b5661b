#include "judge/web/served_class.hpp"

#include "judge/export/markdown.hpp"

namespace lookback::web {
namespace {

Json description_of(const Exercise& exercise) {
    Json json{{"name", exercise.name},
              {"title", exercise.title},
              {"statement", html_of(exercise.statement())},
              {"signature", signature_json(exercise.signature)},
              {"tolerance", exercise.tolerance.absolute},
              {"relative_tolerance", exercise.tolerance.relative},
              {"starter_code", Json::object()}};
    for (const SolvedCase& example : exercise.examples()) {
        json["examples"].push_back(arguments_of(exercise.signature, example.input));
    }
    for (const Group& group : exercise.groups) {
        json["points"][std::string(group.name)] = group.points;
    }
    for (const Language language : source_languages) {
        if (exercise.takes(language)) {
            json["starter_code"][std::string(to_string(language))] =
                exercise.starter_code(language);
        }
    }
    return json;
}

}  // namespace

ServedExercise::ServedExercise(ExercisePointer given)
    : exercise(std::move(given)),
      description(description_of(*exercise)),
      hints(exercise->hints()),
      walkthrough(html_of(exercise->walkthrough())) {
    std::ranges::transform(hints, hints.begin(), html_of);
    description["hint_count"] = hints.size();
    description["has_walkthrough"] = !walkthrough.empty();
}

}  // namespace lookback::web
