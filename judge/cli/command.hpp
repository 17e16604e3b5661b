#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

#include "judge/grading/grader.hpp"

namespace lookback::cli {

enum ExitStatus { done = 0, finding = 1, bad_input = 2, judge_failed = 3 };

// Does a command's work once its options are parsed, and gives the exit status.
using Action = std::function<int()>;

// Each *_command.cpp defines one at namespace scope, which adds it to the program.
struct Subcommand {
    Subcommand(std::string name, std::string summary, Action (*declare)(CLI::App&));

    std::string name;
    std::string summary;
    Action (*declare)(CLI::App&);
};

// Each of these declares options that several commands share, and returns how to read them.

// --seed and --add-cases. Without --seed, the secret seed.
std::function<GradingSettings()> add_suite_options(CLI::App& command);

// --time-limit, --memory-limit, --no-sandbox and --run-as. Fills in those parts of the settings.
std::function<GradingSettings(GradingSettings)> add_running_options(CLI::App& command);

// --jobs, by default one for each core that this process may use.
std::function<unsigned()> add_jobs_option(CLI::App& command);

}  // namespace lookback::cli
