#include "judge/exercises/load.hpp"

#include <fmt/core.h>

#include "judge/exercises/attention.hpp"
#include "judge/exercises/packing.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

ExercisePointer default_exercise() {
    static const auto attention = std::make_shared<const Exercise>(attention_exercise());
    return attention;
}

ExercisePointer load_exercise(std::string_view name_or_folder, const Containment& /*containment*/) {
    if (name_or_folder != default_exercise()->name) {
        throw InputError(fmt::format("there is no exercise called {}", name_or_folder));
    }
    return default_exercise();
}

std::string pack_exercise(const Exercise& exercise) {
    Packed files = Packed::object();
    for (const auto& [path, contents] : exercise.files) {
        files[path] = packed_bytes(contents);
    }
    return to_bytes({{"name", exercise.name}, {"files", std::move(files)}});
}

ExercisePointer unpack_exercise(std::string_view bytes, const Containment& containment) {
    return load_exercise(Packed::from_cbor(bytes).at("name").get<std::string>(), containment);
}

ExercisePointer with_limits(const ExercisePointer& exercise, const Limits& limits) {
    if (exercise->limits == limits) {
        return exercise;
    }
    auto changed = std::make_shared<Exercise>(*exercise);
    changed->limits = limits;
    return changed;
}

ExercisePointer with_accuracy(const ExercisePointer& exercise, std::optional<Precision> precision,
                              std::optional<double> tolerance) {
    auto changed = std::make_shared<Exercise>(*exercise);
    changed->precision = precision.value_or(exercise->precision);
    if (changed->precision != exercise->precision && precision == Precision::single_precision) {
        // A float's error grows with the number, so a relative tolerance must widen as well.
        changed->tolerance = {single_precision_tolerance,
                              exercise->tolerance.relative > 0 ? single_precision_tolerance : 0};
    }
    changed->tolerance.absolute = tolerance.value_or(changed->tolerance.absolute);
    if (changed->precision == exercise->precision && changed->tolerance == exercise->tolerance) {
        return exercise;
    }
    changed->digest = digest(
        {exercise->digest, fmt::format("{} {} {}", static_cast<int>(changed->precision),
                                       changed->tolerance.absolute, changed->tolerance.relative)});
    return changed;
}

}  // namespace lookback
