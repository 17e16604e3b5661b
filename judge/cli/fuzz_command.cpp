#include <fmt/core.h>

#include <memory>

#include "judge/authoring/fuzz_run.hpp"
#include "judge/cli/command.hpp"

namespace lookback::cli {
namespace {

Action declare_fuzz(CLI::App& command) {
    auto run = std::make_shared<FuzzRun>();
    command.add_option("file", run->file, "The submission")->type_name("FILE")->required();
    command.add_option("--seed", run->seed, "Seed of the cases (default: a new one)");
    command.add_option("--cases", run->cases, "Stop after this many cases")
        ->check(CLI::Range(1.0, 1e15));
    command.add_option("--seconds", run->seconds, "Stop searching after this long")
        ->check(CLI::Range(0.001, 1e7));
    command.footer(
        fmt::format("With neither --cases nor --seconds, it stops at {} cases or {} seconds.",
                    default_fuzz_cases, default_fuzz_seconds));
    command.add_option("--save", run->save, "Write the counterexample, for --add-cases")
        ->type_name("FILE");
    command.add_flag("--json", run->json, "Print JSON instead of text");
    const auto running = add_running_options(command);
    const auto jobs = add_jobs_option(command);
    return [=] {
        const GradingSettings settings = running({});
        run->limits = settings.limits;
        run->containment = settings.containment;
        run->jobs = jobs();
        return run_fuzz(*run) ? done : finding;
    };
}

const Subcommand fuzz_subcommand("fuzz", "Search for a small case on which a submission fails",
                                 declare_fuzz);

}  // namespace
}  // namespace lookback::cli
