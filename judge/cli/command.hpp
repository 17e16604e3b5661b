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

// --exercise, --time-limit, --memory-limit, --no-sandbox and --run-as. With `several`, --exercise
// may be repeated. Gives settings for each exercise, with no seed yet.
enum class Exercises { one, several };
std::function<std::vector<GradingSettings>()> add_exercise_options(CLI::App& command,
                                                                   Exercises count);
std::function<GradingSettings()> add_exercise_options(CLI::App& command);

// The same with --part, which puts that part of a homework in the exercise's place.
enum class PartChoice { optional, required };
std::function<GradingSettings()> add_part_options(CLI::App& command, PartChoice choice);

// --no-sandbox and --run-as alone.
std::function<Containment()> add_containment_options(CLI::App& command);

// --seed and --add-cases. Fills in those parts of the settings; without --seed, the secret seed.
std::function<GradingSettings(GradingSettings)> add_suite_options(CLI::App& command);

// Refuses NaN, which CLI::Range lets through.
CLI::Validator number_from(double low, double high);

// --jobs, by default one for each core that this process may use.
std::function<unsigned()> add_jobs_option(CLI::App& command);

}  // namespace lookback::cli
