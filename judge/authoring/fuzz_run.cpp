#include "judge/authoring/fuzz_run.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "judge/classroom/class_reader.hpp"
#include "judge/fuzzing/fuzz.hpp"
#include "judge/grading/json.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "solution/text_format.hpp"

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
            .jobs = run.jobs,
            .limits = run.limits};
}

std::string shell_word(const std::string& text) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const bool is_plain = !text.empty() && text.find_first_not_of(plain) == std::string::npos;
    return is_plain ? text : "'" + replaced(printable(text), "'", "'\\''") + "'";
}

std::string replay_command(const FuzzRun& run, const std::string& seed, std::size_t cases) {
    std::string command =
        fmt::format("lookback fuzz {} --seed {} --cases {}",
                    shell_word(run.file.starts_with('-') ? "./" + run.file : run.file),
                    shell_word(seed), cases);
    if (run.limits.cpu_seconds != Limits().cpu_seconds) {
        command += fmt::format(" --time-limit {}", run.limits.cpu_seconds);
    }
    if (run.limits.memory_bytes != Limits().memory_bytes) {
        command += fmt::format(" --memory-limit {}", run.limits.memory_bytes / mebibyte);
    }
    if (!run.containment.user.empty()) {
        command += " --run-as " + shell_word(run.containment.user);
    }
    return command + (run.containment.enabled ? "" : " --no-sandbox");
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
              {"replay", replay}};
    if (report.diagnosis) {
        json["diagnosis"] = report.diagnosis->id;
        json["explanation"] = report.diagnosis->explanation;
        json["hint"] = report.diagnosis->hint;
    }
    if (report.counterexample) {
        json["counterexample"] = report.counterexample->trial;
        json["earlier_calls"] = report.counterexample->earlier;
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
    const Built built = build(std::get<Source>(submission.work), run.limits, run.containment);
    if (!built.program) {
        return {.verdict = Verdict::CE, .message = not_run(Verdict::CE, built.errors).message};
    }
    return fuzz(*built.program, settings);
}

}  // namespace

bool run_fuzz(const FuzzRun& run) {
    const SearchSettings settings = search_settings(run);
    std::error_code ignored;
    if (fs::equivalent(run.save, run.file, ignored)) {
        throw InputError("--save would overwrite the submission");
    }
    const fs::path path = run.file;
    const Submission submission = read_students({&path, 1}).submissions.at(0);
    const FuzzReport report = build_and_fuzz(submission, run, settings);
    const std::string replay =
        replay_command(run, settings.seed, std::max<std::size_t>(report.cases, 1));
    fmt::print(
        "{}", run.json ? fuzz_json(report, settings.seed, replay)
                       : render_report(report, std::get<Source>(submission.work).language, replay));
    if (report.counterexample && !run.save.empty()) {
        write_file(run.save, format_case(report.counterexample->trial.input));
        fmt::print(stderr, "Saved the case. To add it to the tests: --add-cases {}\n",
                   shell_word(run.save));
    }
    return report.verdict == Verdict::AC;
}

}  // namespace lookback
