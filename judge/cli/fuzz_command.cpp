#include <fmt/core.h>

#include <memory>

#include "judge/authoring/fuzz_run.hpp"
#include "judge/cli/command.hpp"

namespace lookback::cli {
namespace {

// Those that can change what is found.
std::vector<std::string> options_to_replay(const CLI::App& command) {
    std::vector<std::string> words;
    for (const char* name : {"--exercise", "--part", "--call", "--precision", "--tolerance",
                             "--compiler-flags", "--time-limit", "--memory-limit", "--run-as"}) {
        for (const std::string& value : command.get_option(name)->results()) {
            words.insert(words.end(), {name, value});
        }
    }
    if (command.count("--no-sandbox") > 0) {
        words.emplace_back("--no-sandbox");
    }
    return words;
}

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
    const auto* precision =
        command.add_option("--precision")
            ->description("With single, inputs are floats and sound float arithmetic passes")
            ->check(CLI::IsMember({"single", "double"}));
    auto tolerance = std::make_shared<std::optional<double>>();
    command
        .add_option(
            "--tolerance", *tolerance,
            fmt::format("The accepted error (default: the exercise's, or {} in single precision)",
                        single_precision_tolerance))
        ->check(number_from(1e-300, 1e300));
    command
        .add_option("--compiler-flags", run->compiler_flags,
                    "For the compiler, such as \"-mavx2 -mfma\" or -fsanitize=address")
        ->type_name("TEXT");
    command
        .add_option("--call", run->call,
                    "How to call a C or C++ kernel, such as \"softmax(result, x, n)\"")
        ->type_name("STATEMENTS");
    const auto exercise = add_part_options(command, PartChoice::required);
    const auto jobs = add_jobs_option(command);
    return [=, &command] {
        const GradingSettings settings = exercise();
        std::optional<Precision> wanted;
        if (*precision) {
            wanted = precision->as<std::string>() == "single" ? Precision::single_precision
                                                              : Precision::double_precision;
        }
        run->exercise = with_accuracy(settings.exercise, wanted, *tolerance);
        run->containment = settings.containment;
        run->options = options_to_replay(command);
        run->jobs = jobs();
        return run_fuzz(*run) ? done : finding;
    };
}

const Subcommand fuzz_subcommand("fuzz", "Search for a small case on which a submission fails",
                                 declare_fuzz);

}  // namespace
}  // namespace lookback::cli
