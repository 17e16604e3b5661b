#include "judge/exercises/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/exercises/load.hpp"
#include "judge/exercises/manifest_signature.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr int full_score = 100;
constexpr std::size_t most_examples = 20;
constexpr Range tolerances{0, 1e100};

Exercise base_of(const TomlValue& manifest, const TomlValue& based_on,
                 const FindShipped& find_shipped) {
    const ExercisePointer base = find_shipped(based_on.text());
    if (!base) {
        based_on.must_be("one of " + listed(shipped_exercise_names()));
    }
    for (const char* key : {"function", "sizes", "arguments", "result", "examples", "mistakes"}) {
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

std::vector<std::string> read_packages(const TomlValue& value) {
    std::vector<std::string> packages;
    for (const TomlValue& item : value.list(R"(a list such as ["numpy"])")) {
        const std::string& name = packages.emplace_back(item.text());
        const auto is_module_letter = [](unsigned char letter) {
            return std::isalnum(letter) != 0 || letter == '_' || letter == '.';
        };
        if (name.empty() || !std::ranges::all_of(name, is_module_letter)) {
            item.must_be(R"(the name that Python imports, such as "sklearn", with no version)");
        }
    }
    return packages;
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
        exercise.packages = read_packages(*packages);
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

std::map<std::string, Diagnosis> read_mistakes(const TomlValue& value,
                                               const std::vector<std::string>& wrong_ids) {
    std::map<std::string, Diagnosis> mistakes;
    for (const std::string& id : value.keys()) {
        const TomlValue table = value.require(id, "");
        if (std::ranges::find(wrong_ids, id) == wrong_ids.end()) {
            table.refuse(fmt::format(
                "there is no wrong solution called {0}; add wrong/{0}.py, or remove this", id));
        }
        table.allow_keys({"explanation", "hint"});
        const auto text_of = [&](const std::string& key) {
            const auto found = table.find(key);
            return found ? printable(trimmed(found->text())) : "";
        };
        mistakes[id] = {id, text_of("explanation"), text_of("hint")};
    }
    return mistakes;
}

}  // namespace

Manifest read_manifest(std::string_view text, const std::string& file,
                       const std::vector<std::string>& wrong_ids, const FindShipped& find_shipped) {
    const toml::table parsed = parse_toml(text, file);
    const TomlValue root(parsed, file, "");
    root.allow_keys({"title", "function", "result", "tolerance", "relative_tolerance", "precision",
                     "sizes", "arguments", "examples", "points", "mistakes", "time_limit",
                     "memory_limit", "languages", "packages", "based_on"});
    const auto based_on = root.find("based_on");
    Manifest manifest{based_on ? base_of(root, *based_on, find_shipped) : Exercise(),
                      based_on.has_value()};
    Exercise& exercise = manifest.exercise;
    if (const auto title = root.find("title")) {
        exercise.title = one_line(title->text());
    }
    read_accuracy(root, exercise);
    read_running(root, exercise);
    if (const auto points = root.find("points")) {
        read_points(*points, exercise.groups);
    }
    if (!based_on) {
        exercise.signature = read_signature(root, exercise.precision);
    }
    if (const auto examples = root.find("examples")) {
        exercise.example_inputs = read_examples(*examples, exercise.signature);
    }
    if (const auto mistakes = root.find("mistakes")) {
        manifest.mistakes = read_mistakes(*mistakes, wrong_ids);
    }
    return manifest;
}

}  // namespace lookback
