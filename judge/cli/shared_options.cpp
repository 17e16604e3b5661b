#include <sched.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "judge/cli/command.hpp"
#include "judge/grading/saved_cases.hpp"
#include "judge/grading/seed.hpp"

namespace lookback::cli {

std::function<GradingSettings()> add_suite_options(CLI::App& command) {
    auto seed = std::make_shared<std::optional<std::string>>();
    command.add_option("--seed", *seed, "Seed of the hidden tests (default: your secret seed)");
    auto saved = std::make_shared<std::vector<std::string>>();
    command
        .add_option("--add-cases", *saved, "Add a saved case, or a folder of *.in, to the tests")
        ->type_name("PATH")
        ->allow_extra_args(false);
    return [seed, saved] {
        return GradingSettings{.seed = *seed ? **seed : secret_seed(),
                               .saved_cases = read_saved_cases(*saved)};
    };
}

std::function<GradingSettings(GradingSettings)> add_running_options(CLI::App& command) {
    struct Options {
        double seconds = Limits().cpu_seconds;
        std::size_t mebibytes = Limits().memory_bytes / mebibyte;
        bool uncontained = false;
        std::string user;
    };
    auto options = std::make_shared<Options>();
    // CLI::Range lets NaN through.
    const CLI::Validator not_nan(
        [](const std::string& text) {
            return std::isnan(std::atof(text.c_str())) ? "not a number" : "";
        },
        "");
    command.add_option("--time-limit", options->seconds, "Seconds of CPU per case")
        ->check(CLI::Range(0.01, 3600.0) & not_nan)
        ->capture_default_str();
    command.add_option("--memory-limit", options->mebibytes, "MiB of resident memory")
        ->check(CLI::Range(16, 1 << 20))
        ->capture_default_str();
    auto* uncontained = command.add_flag("--no-sandbox", options->uncontained,
                                         "Run submissions uncontained: for your own code only");
    command.add_option("--run-as", options->user, "Run submissions as this user (needs root)")
        ->excludes(uncontained);
    return [options](GradingSettings settings) {
        settings.limits.cpu_seconds = options->seconds;
        settings.limits.memory_bytes = options->mebibytes * mebibyte;
        settings.containment = {.enabled = !options->uncontained, .user = options->user};
        return settings;
    };
}

std::function<unsigned()> add_jobs_option(CLI::App& command) {
    cpu_set_t usable;
    const int cores = ::sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
    auto jobs = std::make_shared<unsigned>(cores);
    command.add_option("-j,--jobs", *jobs, "How many to run at once (default: one per core)")
        ->check(CLI::Range(1, 1024));
    return [jobs] { return *jobs; };
}

}  // namespace lookback::cli
