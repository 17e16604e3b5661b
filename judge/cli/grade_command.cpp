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
        .add_option("--feedback-zip", outputs.feedback_zip,
                    "Write the feedback for upload to Canvas or Moodle")
        ->type_name("FILE");
    command
        .add_option("--gradescope", outputs.gradescope,
                    "Write one grade as Gradescope's results.json")
        ->type_name("FILE");
    auto* gradebook =
        command
            .add_option("--gradebook", outputs.gradebook,
                        "Make --csv the upload for this export from Canvas, Moodle or Blackboard")
            ->type_name("FILE")
            ->needs(csv);
    command.add_option("--column", outputs.filling.column, "The gradebook's column to fill")
        ->needs(gradebook);
    command
        .add_option("--points", outputs.filling.points,
                    "Points possible (default: as the gradebook says)")
        ->check(CLI::Range(0.01, 1e6))
        ->needs(gradebook);
    command
        .add_flag("--replace-grades", outputs.filling.replace_grades,
                  "Overwrite grades that the gradebook already holds")
        ->needs(gradebook);
}

void add_rule_options(CLI::App& command, GradeRun& run) {
    command
        .add_option("--adjustments", run.adjustments,
                    "Scores that you set: a CSV with the columns id, score and note")
        ->type_name("FILE");
    command
        .add_option("--late-penalty", run.late_penalty,
                    "Take this share off the score of late work")
        ->type_name("PERCENT")
        ->transform([](const std::string& text) {
            return text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0));
        })
        ->check(number_from(0, 100));
    command
        .add_option("--late", run.late_paths,
                    "A download from after the due date: what is new in it is late")
        ->type_name("PATH")
        ->allow_extra_args(false)
        ->excludes("--one-student");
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
    add_rule_options(command, *options);
    for (const char* about_scores :
         {"--gradebook", "--gradescope", "--adjustments", "--late-penalty"}) {
        examples->excludes(about_scores);
    }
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
