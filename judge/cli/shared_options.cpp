#include <cmath>
#include <memory>
#include <optional>

#include "judge/cli/command.hpp"
#include "judge/grading/saved_cases.hpp"
#include "judge/grading/seed.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/parallel.hpp"

namespace lookback::cli {

CLI::Validator number_from(double low, double high) {
    const CLI::Validator not_nan(
        [](const std::string& text) {
            return std::isnan(std::atof(text.c_str())) ? "not a number" : "";
        },
        "");
    return CLI::Range(low, high) & not_nan;
}

std::function<Containment()> add_containment_options(CLI::App& command) {
    auto user = std::make_shared<std::string>();
    auto* uncontained =
        command.add_flag("--no-sandbox")->description("Run code uncontained: for your own only");
    command.add_option("--run-as", *user, "Run code as this user (needs root)")
        ->excludes(uncontained);
    return [=] { return Containment{.enabled = !uncontained->as<bool>(), .user = *user}; };
}

std::function<std::vector<GradingSettings>()> add_exercise_options(CLI::App& command,
                                                                   Exercises count) {
    struct Options {
        std::vector<std::string> names;
        std::optional<double> seconds;
        std::optional<std::size_t> mebibytes;
    };
    auto options = std::make_shared<Options>();
    auto* exercise =
        command
            .add_option(
                "--exercise", options->names,
                "A shipped exercise or a folder (default: " + default_exercise()->name + ")")
            ->type_name("NAME_OR_FOLDER")
            ->allow_extra_args(false);
    if (count == Exercises::one) {
        exercise->expected(1)->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    }
    command
        .add_option("--time-limit", options->seconds,
                    "Seconds of CPU per case (default: the exercise's)")
        ->check(number_from(time_limit_range.low, time_limit_range.high));
    command
        .add_option("--memory-limit", options->mebibytes,
                    "MiB of resident memory (default: the exercise's)")
        ->check(number_from(memory_limit_range.low, memory_limit_range.high));
    const auto containment = add_containment_options(command);
    return [=] {
        // The default must not depend on what the current folder happens to hold.
        std::vector<ExercisePointer> exercises(options->names.empty() ? 1 : 0, default_exercise());
        for (const std::string& name : options->names) {
            exercises.push_back(load_exercise(name, containment()));
        }
        std::vector<GradingSettings> all;
        for (const ExercisePointer& loaded : exercises) {
            Limits limits = loaded->limits;
            limits.cpu_seconds = options->seconds.value_or(limits.cpu_seconds);
            limits.memory_bytes =
                options->mebibytes ? *options->mebibytes * mebibyte : limits.memory_bytes;
            all.push_back({.exercise = with_limits(loaded, limits), .containment = containment()});
        }
        return all;
    };
}

std::function<GradingSettings()> add_exercise_options(CLI::App& command) {
    return [all = add_exercise_options(command, Exercises::one)] { return all().front(); };
}

std::function<GradingSettings()> add_part_options(CLI::App& command, PartChoice choice) {
    auto name = std::make_shared<std::string>();
    command.add_option("--part", *name, "One part of an exercise that has several")
        ->type_name("NAME");
    return [=, exercise = add_exercise_options(command)] {
        GradingSettings settings = exercise();
        if (choice == PartChoice::required || !name->empty()) {
            settings.exercise = select_part(settings.exercise, *name);
        }
        return settings;
    };
}

std::function<GradingSettings(GradingSettings)> add_suite_options(CLI::App& command) {
    auto seed = std::make_shared<std::optional<std::string>>();
    command.add_option("--seed", *seed, "Seed of the hidden tests (default: your secret seed)");
    auto saved = std::make_shared<std::vector<std::string>>();
    command
        .add_option("--add-cases", *saved, "Add a saved case, or a folder of *.in, to the tests")
        ->type_name("PATH")
        ->allow_extra_args(false);
    return [seed, saved](GradingSettings settings) {
        settings.seed = *seed ? **seed : secret_seed();
        if (!saved->empty() && !settings.exercise->parts.empty()) {
            throw InputError(
                "a case belongs to one part; put it in the exercise's folder, as "
                "cases/PART/GROUP/NAME.in");
        }
        settings.saved_cases = read_saved_cases(settings.exercise->signature, *saved);
        return settings;
    };
}

std::function<unsigned()> add_jobs_option(CLI::App& command) {
    auto jobs = std::make_shared<unsigned>(usable_cores());
    command.add_option("-j,--jobs", *jobs, "How many to run at once (default: one per core)")
        ->check(CLI::Range(1, 1024));
    return [jobs] { return *jobs; };
}

}  // namespace lookback::cli
