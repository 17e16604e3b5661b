#pragma once

#include <string>
#include <vector>

#include "judge/exercises/exercise.hpp"
#include "judge/grading/json.hpp"
#include "judge/store/store.hpp"
#include "judge/web/origins.hpp"

namespace lookback::web {

// An exercise with its texts rendered, which is done once.
struct ServedExercise {
    // Throws InputError if the exercise's author is at fault.
    explicit ServedExercise(ExercisePointer given);

    const std::string& name() const { return exercise->name; }

    ExercisePointer exercise;
    Json description;  // GET /api/exercise, but for what depends on the workers
    std::vector<std::string> hints;
    std::string walkthrough;  // empty if it has none
};

// All that the handlers share.
struct ServedClass {
    Store& store;
    Origins origins;
    std::vector<ServedExercise> exercises;  // at least one
    bool has_roster;                        // without one, only the teacher's link works
};

}  // namespace lookback::web
