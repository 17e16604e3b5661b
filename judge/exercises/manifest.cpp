#include "judge/exercises/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/load.hpp"
#include "judge/exercises/manifest_calling.hpp"
#include "judge/exercises/manifest_signature.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr int full_score = 100;
constexpr std::size_t most_examples = 20;
constexpr std::size_t most_parts = 200;
constexpr Range tolerances{0, 1e100};
constexpr Range weights{0, 1e6};

// What a part may hold. At the top of a manifest with parts, each is the default for all of them.
std::vector<std::string> keys_of_a_function() {
    return {"title",     "function",           "result",    "sizes",  "arguments",  "examples",
            "tolerance", "relative_tolerance", "precision", "points", "time_limit", "memory_limit",
            "packages",  "mistakes",           "arrays",    "module", "forbid",     "weight"};
}

Exercise base_of(const TomlValue& manifest, const TomlValue& based_on,
                 const FindShipped& find_shipped) {
    const ExercisePointer base = find_shipped(based_on.text());
    if (!base) {
        based_on.must_be("one of " + listed(shipped_exercise_names()));
    }
    if (!base->parts.empty()) {
        based_on.refuse(fmt::format(
            "{0} has parts, so change a copy of it instead: lookback new FOLDER --from {0}",
            base->name));
    }
    for (const char* key : {"function", "sizes", "arguments", "result", "examples", "mistakes",
                            "parts", "module", "forbid", "weight"}) {
        if (const auto fixed = manifest.find(key)) {
            fixed->refuse(fmt::format("`{}` comes from {}; remove it, or remove `based_on`", key,
                                      base->name));
        }
    }
    return *base;
}

void read_accuracy(const TomlValue& manifest, Exercise& exercise) {
    const Tolerance before = exercise.tolerance;
    if (const auto precision = manifest.find("precision")) {
        if (precision->text() != "single" && precision->text() != "double") {
            precision->must_be(R"("single" or "double")");
        }
        set_precision(exercise, precision->text() == "single" ? Precision::single_precision
                                                              : Precision::double_precision);
    }
    if (const auto relative = manifest.find("relative_tolerance")) {
        exercise.tolerance.relative = relative->number({0, 1});
    }
    if (const auto absolute = manifest.find("tolerance")) {
        exercise.tolerance.absolute = absolute->number(tolerances);
        if (exercise.tolerance.absolute == 0 && exercise.tolerance.relative == 0) {
            absolute->must_be("above 0; for whole-number results, 0.1 asks for the exact one");
        }
    }
    exercise.catalogue.is_for_another_tolerance =
        exercise.reference && exercise.tolerance != before;
}

void read_points(const TomlValue& points, Groups& groups) {
    std::vector<std::string> names;
    for (const Group& group : std::span(groups).subspan(1)) {
        names.emplace_back(group.name);
    }
    points.allow_keys(names);
    std::vector<std::string> shares;
    int total = 0;
    for (Group& group : std::span(groups).subspan(1)) {
        if (const auto given = points.find(std::string(group.name))) {
            group.points = static_cast<int>(given->whole_number({0, full_score}));
        }
        shares.push_back(fmt::format("{} = {}", group.name, group.points));
        total += group.points;
    }
    if (total != full_score) {
        points.refuse(fmt::format("the points must add up to {}, but {} make {}", full_score,
                                  listed(shares), total));
    }
}

std::vector<Language> read_languages(const TomlValue& value) {
    std::vector<std::string> known;
    known.reserve(source_languages.size());
    for (const Language language : source_languages) {
        known.emplace_back(to_string(language));
    }
    constexpr std::string_view wanted = R"(a list of one or more, such as ["python", "cpp"])";
    std::vector<Language> languages;
    for (const TomlValue& item : value.list(wanted)) {
        const auto language = language_named(ascii_lowercase(item.text()));
        if (!language) {
            item.must_be("one of " + listed(known));
        }
        languages.push_back(*language);
    }
    if (languages.empty()) {
        value.must_be(wanted);
    }
    return languages;
}

void read_running(const TomlValue& manifest, Exercise& exercise) {
    if (const auto seconds = manifest.find("time_limit")) {
        exercise.limits.cpu_seconds = seconds->number(time_limit_range);
    }
    if (const auto mebibytes = manifest.find("memory_limit")) {
        exercise.limits.memory_bytes = mebibytes->whole_number(memory_limit_range) * mebibyte;
    }
    if (const auto languages = manifest.find("languages")) {
        exercise.languages = read_languages(*languages);
    }
    if (const auto packages = manifest.find("packages")) {
        exercise.packages = read_python_names(
            *packages, R"(the name that Python imports, such as "sklearn", with no version)");
    }
}

std::vector<Input> read_examples(const TomlValue& value, const Signature& signature) {
    std::vector<std::string> names;
    for (const Argument& argument : signature.arguments) {
        names.push_back(argument.name);
    }
    const std::string wanted =
        fmt::format("up to {} tables, each under its own [[examples]]", most_examples);
    std::vector<Input> examples;
    for (const TomlValue& table : value.list(wanted)) {
        table.allow_keys(names);
        Arguments arguments;
        for (const std::string& name : table.keys()) {
            arguments.arrays.push_back({name, table.require(name, "").array()});
        }
        try {
            examples.push_back(input_from(signature, arguments));
        } catch (const InputError& error) {
            table.refuse(fmt::format("in example {}, {}", examples.size() + 1, error.what()));
        }
    }
    if (examples.size() > most_examples) {
        value.must_be(wanted);
    }
    return examples;
}

// `folders` are where the wrong solutions that the texts describe may lie, the usual one first.
void read_mistakes(const TomlValue& table, const ExerciseFiles& files,
                   const std::vector<std::string>& folders,
                   std::map<std::string, Diagnosis>& mistakes) {
    const auto all = table.find("mistakes");
    for (const std::string& id : all ? all->keys() : std::vector<std::string>()) {
        const TomlValue texts = all->require(id, "");
        const auto has_it = [&](const std::string& folder) {
            return std::ranges::count(files_in(files, folder), id, id_of_file) > 0;
        };
        if (std::ranges::none_of(folders, has_it)) {
            texts.refuse(
                fmt::format("there is no wrong solution called {0}; add {1}{0}.py, or remove this",
                            id, folders.front()));
        }
        texts.allow_keys({"explanation", "hint"});
        const auto text_of = [&](const std::string& key) {
            const auto found = texts.find(key);
            return found ? printable(trimmed(found->text())) : "";
        };
        mistakes[id] = {id, text_of("explanation"), text_of("hint")};
    }
}

void read_title(const TomlValue& table, Exercise& exercise) {
    if (const auto title = table.find("title")) {
        exercise.title = one_line(title->text());
    }
}

void read_function(const TomlValue& table, Manifest& manifest) {
    Exercise& exercise = manifest.exercise;
    read_accuracy(table, exercise);
    read_running(table, exercise);
    read_calling(table, exercise.calling);
    if (const auto points = table.find("points")) {
        read_points(*points, exercise.groups);
    }
    if (const auto weight = table.find("weight")) {
        manifest.weight = weight->number(weights);
    }
    if (!manifest.is_based) {
        exercise.signature = read_signature(table, exercise.precision);
    }
    if (const auto examples = table.find("examples")) {
        exercise.example_inputs = read_examples(*examples, exercise.signature);
    }
}

// The whole needs what any of its parts needs.
void add_part(Manifest& whole, Manifest part) {
    Exercise& exercise = whole.exercise;
    const Limits& limits = part.exercise.limits;
    Limits& largest = exercise.limits = whole.parts.empty() ? limits : exercise.limits;
    largest.cpu_seconds = std::max(largest.cpu_seconds, limits.cpu_seconds);
    largest.memory_bytes = std::max(largest.memory_bytes, limits.memory_bytes);
    for (const std::string& package : part.exercise.packages) {
        if (std::ranges::count(exercise.packages, package) == 0) {
            exercise.packages.push_back(package);
        }
    }
    whole.parts.push_back(std::move(part));
}

void read_parts(const TomlValue& root, const TomlValue& list, const ExerciseFiles& files,
                Manifest& whole) {
    const std::string wanted =
        fmt::format("1 to {} tables, each under its own [[parts]]", most_parts);
    const std::vector<TomlValue> tables = list.list(wanted);
    if (tables.empty() || tables.size() > most_parts) {
        list.must_be(wanted);
    }
    std::vector<std::string> wrong_folders{"wrong/PART/"};
    double total_weight = 0;
    for (const TomlValue& table : tables) {
        table.allow_keys(keys_of_a_function());
        Manifest part;
        read_title(table, part.exercise);
        read_function(table.with_defaults(root), part);
        const std::string& name = part.exercise.signature.function;
        const std::string folder = "wrong/" + name + '/';
        if (std::ranges::count(wrong_folders, folder) > 0) {
            table.refuse(fmt::format(
                "two parts are called `{}`; rename one, and define it in calls.py", name));
        }
        read_mistakes(table, files, {wrong_folders.emplace_back(folder)}, part.mistakes);
        total_weight += part.weight;
        add_part(whole, std::move(part));
    }
    if (total_weight == 0) {
        list.refuse("every part has a `weight` of 0; give at least one of them more");
    }
    read_mistakes(root, files, wrong_folders, whole.mistakes);
    for (Manifest& part : whole.parts) {
        part.mistakes.insert(whole.mistakes.begin(), whole.mistakes.end());
    }
    read_calling(root, whole.exercise.calling);
}

// Only Python's driver knows tuples, dicts and modules.
void settle_homework(const TomlValue& root, const ExerciseFiles& files, Manifest& whole) {
    const Exercise& exercise = whole.exercise;
    if (whole.parts.empty() && !exercise.signature.has_free_result &&
        exercise.calling.module.empty() && exercise.calling.forbid.empty() &&
        !has_course_files(files)) {
        return;
    }
    const std::vector only_python{Language::python};
    if (const auto languages = root.find("languages");
        languages && read_languages(*languages) != only_python) {
        languages->refuse(
            "an exercise with parts, calls.py, compare.py, `module`, `forbid` or no `result` is "
            "Python's alone; remove `languages`");
    }
    const auto settle = [&](Manifest& manifest) {
        manifest.exercise.calling.is_homework = true;
        manifest.exercise.languages = only_python;
    };
    settle(whole);
    std::ranges::for_each(whole.parts, settle);
}

}  // namespace

Manifest read_manifest(std::string_view text, const std::string& file, const ExerciseFiles& files,
                       const FindShipped& find_shipped) {
    const toml::table parsed = parse_toml(text, file);
    const TomlValue root(parsed, file, "");
    std::vector<std::string> keys = keys_of_a_function();
    keys.insert(keys.end(), {"languages", "based_on", "parts"});
    root.allow_keys(keys);
    const auto based_on = root.find("based_on");
    Manifest manifest{based_on ? base_of(root, *based_on, find_shipped) : Exercise(),
                      based_on.has_value()};
    read_title(root, manifest.exercise);
    if (const auto parts = root.find("parts")) {
        read_parts(root, *parts, files, manifest);
    } else {
        read_function(root, manifest);
        read_mistakes(root, files,
                      {"wrong/", "wrong/" + manifest.exercise.signature.function + '/'},
                      manifest.mistakes);
    }
    if (!based_on) {
        settle_homework(root, files, manifest);
    }
    return manifest;
}

}  // namespace lookback
