#include <memory>

#include "judge/cli/command.hpp"
#include "judge/cli/grade_run.hpp"

namespace lookback::cli {
namespace {

void add_output_options(CLI::App& command, OutputOptions& outputs) {
    auto* csv =
        command.add_option("--csv", outputs.csv, "Write the grades as a table")->type_name("FILE");
    command.add_option("--html", outputs.html, "Write a report on the class")->type_name("FILE");
    command.add_option("--feedback", outputs.feedback, "Write one page for each student")
        ->type_name("FOLDER");
    command
        .add_option("--gradescope", outputs.gradescope,
                    "Write one grade as Gradescope's results.json")
        ->type_name("FILE");
    auto* gradebook = command
                          .add_option("--gradebook", outputs.gradebook,
                                      "Make --csv a copy of this export, with the grades filled in")
                          ->type_name("FILE")
                          ->needs(csv);
    command.add_option("--column", outputs.column, "The gradebook's column to fill")
        ->needs(gradebook);
    command
        .add_option("--points", outputs.points, "Points possible (default: as the gradebook says)")
        ->check(CLI::Range(0.01, 1e6))
        ->needs(gradebook);
}

Action declare_grade(CLI::App& command) {
    struct Options : GradeRun {
        std::vector<std::string> names;
        bool examples = false;
        bool strict = false;
    };
    auto options = std::make_shared<Options>();
    command
        .add_option("paths", options->names,
                    "Files, folders, archives or a course system's download")
        ->type_name("PATH")
        ->required();
    command.add_flag("--one-student", options->one_student,
                     "Take each folder or archive as one student's files");
    auto* examples = command.add_flag("--examples", options->examples, "Run the examples only");
    const auto suite = add_suite_options(command);
    const auto exercise = add_exercise_options(command);
    const auto jobs = add_jobs_option(command);
    command.add_flag("--json", options->json, "Print JSON instead of a table");
    command.add_flag("--strict", options->strict, "Exit with 1 unless every verdict is AC");
    add_output_options(command, options->outputs);
    examples->excludes("--gradebook")->excludes("--gradescope");
    command.add_flag("--regrade", options->batch.regrade,
                     "Ignore the results kept from earlier runs");
    command
        .add_option("--database", options->batch.database_url,
                    "Queue the work for `lookback worker`")
        ->type_name("URL");
    return [=] {
        options->paths.assign(options->names.begin(), options->names.end());
        options->settings = suite(exercise());
        options->settings.examples_only = options->examples;
        options->batch.jobs = jobs();
        return run_grade(*options) || !options->strict ? done : finding;
    };
}

const Subcommand grade_subcommand("grade", "Grade submissions against the hidden tests",
                                  declare_grade);

}  // namespace
}  // namespace lookback::cli
