#include "judge/exercises/load.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/exercises/attention.hpp"
#include "judge/exercises/folder.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/packing.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/words.hpp"

namespace lookback {

const EmbeddedFiles& shipped_exercise_files();

namespace {

ExercisePointer loaded(const Folder& folder);

ExercisePointer find_shipped(const std::string& name, const Containment& containment) {
    if (name == default_exercise()->name) {
        return default_exercise();
    }
    ExerciseFiles files = files_below(shipped_exercise_files(), name + '/');
    return files.contains(std::string(manifest_name))
               ? loaded({name, name, std::move(files), containment})
               : nullptr;
}

ExercisePointer loaded(const Folder& folder) {
    return std::make_shared<const Exercise>(exercise_of_folder(
        folder, [&](const std::string& name) { return find_shipped(name, folder.containment); }));
}

}  // namespace

ExerciseFiles files_below(const EmbeddedFiles& embedded, std::string_view folder) {
    ExerciseFiles files;
    for (const auto& [path, contents] : embedded) {
        if (path.starts_with(folder)) {
            files.emplace(path.substr(folder.size()), contents);
        }
    }
    return files;
}

ExercisePointer default_exercise() {
    static const auto attention = std::make_shared<const Exercise>(attention_exercise());
    return attention;
}

std::vector<std::string> shipped_exercise_names() {
    std::set<std::string> names{default_exercise()->name};
    for (const auto& [path, contents] : shipped_exercise_files()) {
        names.emplace(first_part(path));
    }
    return {names.begin(), names.end()};
}

ExercisePointer load_exercise(std::string_view name_or_folder, const Containment& containment) {
    fs::path path = name_or_folder;
    if (path.filename() == manifest_name) {
        path = path.has_parent_path() ? path.parent_path() : ".";
    }
    std::error_code ignored;
    if (!fs::is_regular_file(path / manifest_name, ignored) || path.empty()) {
        if (ExercisePointer shipped = find_shipped(std::string(name_or_folder), containment)) {
            return shipped;
        }
        throw InputError(
            fs::is_directory(path, ignored)
                ? fmt::format("{} has no {}; `lookback new FOLDER` writes a folder to start from",
                              path.string(), manifest_name)
                : fmt::format(
                      "{} is neither an exercise's folder nor one of the shipped exercises, {}",
                      name_or_folder, listed(shipped_exercise_names())));
    }
    if (containment.enabled && submissions_can_read(path)) {
        throw InputError(fmt::format(
            "{} lies among the system's programs and libraries, where submissions could read its "
            "reference; move it to your home folder",
            path.string()));
    }
    const std::string name = (fs::absolute(path) / "").lexically_normal().parent_path().filename();
    return loaded({name, (path / "").parent_path(), read_exercise_files(path), containment});
}

std::string pack_exercise(const Exercise& exercise) {
    Packed files = Packed::object();
    for (const auto& [path, contents] : exercise.files) {
        files[path] = packed_bytes(contents);
    }
    return to_bytes({{"name", exercise.name}, {"files", std::move(files)}});
}

ExercisePointer unpack_exercise(std::string_view bytes, const Containment& containment) {
    const Packed packed = Packed::from_cbor(bytes);
    Folder folder{packed.at("name"), packed.at("name"), {}, containment};
    for (const auto& [path, contents] : packed.at("files").items()) {
        folder.files[path] = unpacked_bytes(contents);
    }
    return folder.files.empty() ? default_exercise() : loaded(folder);
}

ExercisePointer with_limits(const ExercisePointer& exercise, const Limits& limits) {
    if (exercise->limits == limits) {
        return exercise;
    }
    auto changed = std::make_shared<Exercise>(*exercise);
    changed->limits = limits;
    for (Part& part : changed->parts) {
        part.exercise = with_limits(part.exercise, limits);
    }
    return changed;
}

void set_precision(Exercise& exercise, Precision precision) {
    if (precision != exercise.precision && precision == Precision::single_precision) {
        // A float's error grows with the number, so it needs a relative tolerance too.
        exercise.tolerance = {single_precision_tolerance, single_precision_tolerance};
    }
    exercise.precision = precision;
}

ExercisePointer with_accuracy(const ExercisePointer& exercise, std::optional<Precision> precision,
                              std::optional<double> tolerance) {
    auto changed = std::make_shared<Exercise>(*exercise);
    set_precision(*changed, precision.value_or(exercise->precision));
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
