#include "judge/authoring/fuzz_run.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "judge/authoring/fuzz_output.hpp"
#include "judge/authoring/neighbours.hpp"
#include "judge/authoring/shell_word.hpp"
#include "judge/classroom/class_reader.hpp"
#include "judge/fuzzing/fuzz.hpp"
#include "judge/languages/gcc/kernel.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

constexpr std::string_view address_sanitizer = "-fsanitize=address";
// Of the cases that were run, so many are run again under it. A program starts anew for each.
constexpr std::size_t sanitized_function_cases = 1000;
constexpr std::size_t sanitized_program_cases = 100;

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

// The compiler runs in a folder of its own, so the paths among its flags are made absolute. One is
// looked for from the current folder, and then from the file's.
std::vector<std::string> compiler_flags(const FuzzRun& run) {
    std::vector<std::string> flags;
    for (const std::string_view word : pieces(run.compiler_flags, " \t\n")) {
        std::string& flag = flags.emplace_back(word);
        const std::size_t start = starts_with_any(word, {"-I", "-L"}) ? 2 : 0;
        for (const fs::path& base : {fs::path(), fs::path(run.file).parent_path()}) {
            std::error_code missing;
            const fs::path path = fs::canonical(base / word.substr(start), missing);
            if (!missing && word.size() > start) {
                flag = flag.substr(0, start) + path.string();
                break;
            }
        }
    }
    return flags;
}

Source read_source(const FuzzRun& run) {
    // With --call, an exercise that is Python's alone takes C and C++ too.
    Exercise exercise = *run.exercise;
    if (run.call) {
        exercise.languages.clear();
        exercise.calling = {};
    }
    const fs::path path = run.file;
    Submission submission = read_students(exercise, {&path, 1}).students.at(0).attempts.at(0);
    if (const auto* result = std::get_if<Result>(&submission.work)) {
        throw InputError(fmt::format("{}: {}", run.file, result->message));
    }
    Source& source = std::get<Source>(submission.work);
    if (source.helpers.empty() && source.language != Language::executable &&
        fs::is_regular_file(path)) {
        add_neighbours(source, path);
    }
    return std::move(source);
}

FuzzReport build_and_fuzz(const Source& source, const FuzzRun& run, std::vector<std::string> flags,
                          const SearchSettings& settings) {
    const Exercise& exercise = *run.exercise;
    const BuildSettings building{exercise.limits, run.containment, std::move(flags)};
    const Built built = run.call ? build_kernel(source, exercise.task(), building, *run.call)
                                 : build(source, exercise.task(), building);
    FuzzReport report =
        built.runnable ? fuzz(exercise, *built.runnable, settings)
                       : FuzzReport{.verdict = built.verdict, .message = printable(built.errors)};
    report.notes = built.notes;
    report.arrays = built.arrays;
    if (run.call && report.counterexample) {
        if (const std::string unwritten = describe_unwritten(report.counterexample->got);
            !unwritten.empty()) {
            report.message = report.counterexample->message.insert(0, unwritten + '\n');
        }
    }
    const bool was_never_called =
        !built.runnable ||
        (report.form == Form::program && report.cases == 1 && report.verdict != Verdict::AC);
    if (const std::string advice =
            !run.call && was_never_called ? suggest_call(source, exercise.signature) : "";
        !advice.empty()) {
        if (built.runnable) {
            report.notes.push_back(advice);
        } else {
            report.message += '\n' + advice;
        }
    }
    if (report.verdict != Verdict::AC && !built.warnings.empty()) {
        report.notes.push_back("The compiler warns:\n" + built.warnings);
    }
    return report;
}

// A memory error may go unnoticed, or show only in a later call. So unless the search has found a
// plain wrong answer, its first cases are run again under AddressSanitizer.
FuzzReport fuzz_with_memory_check(const Source& source, const FuzzRun& run,
                                  SearchSettings settings) {
    std::vector<std::string> flags = compiler_flags(run);
    FuzzReport report = build_and_fuzz(source, run, flags, settings);
    const bool may_hide_one = report.verdict == Verdict::AC || !report.is_repeatable ||
                              (report.verdict == Verdict::RE && !run.call);
    if (!may_hide_one || report.cases == 0 || contains(run.compiler_flags, "-fsanitize=") ||
        (source.language != Language::c && source.language != Language::cpp)) {
        return report;
    }
    flags.emplace_back(address_sanitizer);
    settings.most_cases =
        std::min(report.cases, report.form == Form::function ? sanitized_function_cases
                                                             : sanitized_program_cases);
    FuzzReport checked = build_and_fuzz(source, run, flags, settings);
    if (checked.verdict == Verdict::RE && checked.counterexample &&
        contains(checked.message, "AddressSanitizer finds")) {
        return checked;
    }
    if (report.verdict == Verdict::AC) {
        report.notes.push_back(
            checked.verdict == Verdict::AC
                ? fmt::format("AddressSanitizer found no memory error in the first {} cases.",
                              checked.cases)
                : fmt::format("The check for memory errors did not finish. To see why, add {} to "
                              "--compiler-flags.",
                              address_sanitizer));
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
    const Source source = read_source(run);
    require_containment(run.containment);
    const FuzzReport report = fuzz_with_memory_check(source, run, settings);
    const std::string replay =
        replay_command(run, settings.seed, std::max<std::size_t>(report.cases, 1));
    // A kernel is called by the statements of --call, so a plain call of it would be wrong.
    const Called called{source.language, run.call ? Form::program : report.form, report.arrays};
    fmt::print("{}", run.json ? fuzz_json(run.exercise->signature, report, settings.seed, replay)
                              : render_report(*run.exercise, report, called, replay));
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
