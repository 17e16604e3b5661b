#include "judge/authoring/fuzz_run.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "judge/authoring/neighbours.hpp"
#include "judge/authoring/shell_word.hpp"
#include "judge/classroom/class_reader.hpp"
#include "judge/fuzzing/fuzz.hpp"
#include "judge/grading/json.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

SearchSettings search_settings(const FuzzRun& run) {
    constexpr double a_year = 3.2e7;
    const double seconds = run.seconds.value_or(run.cases ? a_year : default_fuzz_seconds);
    if (std::isnan(seconds)) {
        throw InputError("--seconds must be a number");
    }
    return {.seed = run.seed.value_or(random_token().substr(0, 8)),
            .most_cases = run.cases.value_or(run.seconds ? std::numeric_limits<std::size_t>::max()
                                                         : default_fuzz_cases),
            .most_time =
                std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds)),
            .jobs = run.jobs};
}

std::string replay_command(const FuzzRun& run, const std::string& seed, std::size_t cases) {
    std::string command =
        fmt::format("lookback fuzz {} --seed {} --cases {}",
                    shell_word(run.file.starts_with('-') ? "./" + run.file : run.file),
                    shell_word(seed), cases);
    for (const std::string& option : run.options) {
        command += ' ' + shell_word(option);
    }
    return command;
}

std::string fuzz_json(const FuzzReport& report, const std::string& seed,
                      const std::string& replay) {
    Json json{{"verdict", to_string(report.verdict)},
              {"cases", report.cases},
              {"seconds", report.seconds},
              {"seed", seed},
              {"diagnosis", nullptr},
              {"counterexample", nullptr},
              {"message", report.message},
              {"laws", Json::array()},
              {"earlier_calls", Json::array()},
              {"replay", replay},
              {"notes", report.notes},
              {"left_out", report.left_out}};
    if (report.diagnosis) {
        json["diagnosis"] = report.diagnosis->id;
        json["explanation"] = report.diagnosis->explanation;
        json["hint"] = report.diagnosis->hint;
    }
    if (report.counterexample) {
        json["counterexample"] = *report.counterexample;
        json["earlier_calls"] = report.earlier_calls;
    }
    for (const Law& law : report.broken_laws) {
        json["laws"].push_back(law.id);
    }
    return to_text(json) + '\n';
}

FuzzReport build_and_fuzz(const Submission& submission, const FuzzRun& run,
                          const SearchSettings& settings) {
    if (const auto* result = std::get_if<Result>(&submission.work)) {
        throw InputError(fmt::format("{}: {}", run.file, result->message));
    }
    require_containment(run.containment);
    const Exercise& exercise = *run.exercise;
    const auto flags = pieces(run.compiler_flags, " \t\n");
    const Built built = build(std::get<Source>(submission.work), exercise.task(),
                              {exercise.limits, run.containment, {flags.begin(), flags.end()}});
    FuzzReport report =
        built.runnable ? fuzz(exercise, *built.runnable, settings)
                       : FuzzReport{.verdict = built.verdict, .message = printable(built.errors)};
    report.notes = built.notes;
    if (report.verdict != Verdict::AC && !built.warnings.empty()) {
        report.notes.push_back("The compiler warns:\n" + built.warnings);
    }
    return report;
}

}  // namespace

bool run_fuzz(const FuzzRun& run) {
    const SearchSettings settings = search_settings(run);
    std::error_code ignored;
    if (fs::equivalent(run.save, run.file, ignored)) {
        throw InputError("--save would overwrite the submission");
    }
    const fs::path path = run.file;
    Submission submission = read_students(*run.exercise, {&path, 1}).students.at(0).attempts.at(0);
    if (auto* source = std::get_if<Source>(&submission.work);
        source != nullptr && source->helpers.empty() && source->language != Language::executable &&
        fs::is_regular_file(path)) {
        add_neighbours(*source, path);
    }
    const FuzzReport report = build_and_fuzz(submission, run, settings);
    const std::string replay =
        replay_command(run, settings.seed, std::max<std::size_t>(report.cases, 1));
    fmt::print("{}", run.json ? fuzz_json(report, settings.seed, replay)
                              : render_report(*run.exercise, report,
                                              std::get<Source>(submission.work).language, replay));
    if (report.counterexample && !run.save.empty()) {
        const Signature& signature = run.exercise->signature;
        write_file(run.save,
                   format_input(signature, input_from(signature, report.counterexample->input)));
        fmt::print(stderr, "Saved the case. To add it to the tests: --add-cases {}\n",
                   shell_word(run.save));
    }
    return report.verdict == Verdict::AC;
}

}  // namespace lookback
