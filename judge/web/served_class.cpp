#include "judge/web/served_class.hpp"

#include "judge/export/markdown.hpp"

namespace lookback::web {
namespace {

// Of one part, or of an exercise without parts.
Json describe_function(const Exercise& exercise) {
    Json json{{"signature", signature_json(exercise.signature)},
              {"tolerance", exercise.tolerance.absolute},
              {"relative_tolerance", exercise.tolerance.relative},
              {"forbid", exercise.calling.forbid}};
    for (const SolvedCase& example : exercise.examples()) {
        json["examples"].push_back(arguments_of(exercise.signature, example.input));
    }
    for (const Group& group : exercise.groups) {
        json["points"][std::string(group.name)] = group.points;
    }
    return json;
}

Json description_of(const Exercise& exercise) {
    Json json{{"name", exercise.name},
              {"title", exercise.title},
              {"statement", html_of(exercise.statement())},
              {"signature", nullptr},
              {"tolerance", nullptr},
              {"relative_tolerance", nullptr},
              {"forbid", Json::array()},
              {"examples", Json::array()},
              {"points", nullptr},
              {"modules", exercise.modules()},
              {"parts", Json::array()},
              {"starter_code", Json::object()}};
    if (exercise.parts.empty()) {
        json.update(describe_function(exercise));
    }
    for (const auto& [name, weight, part] : exercise.parts) {
        json["parts"]
            .emplace_back(Json{{"name", name}, {"title", part->title}, {"weight", weight}})
            .update(describe_function(*part));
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
