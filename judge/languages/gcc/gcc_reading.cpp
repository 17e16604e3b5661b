#include "judge/languages/gcc/gcc_reading.hpp"

#include <fmt/core.h>

#include "judge/languages/failure.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

Launch launch_executable(const GccJob& job, const GccResult& result,
                         const std::vector<std::string>& arguments) {
    Launch launch{.files = {{"solution", result.executable}},
                  .invocation = {.arguments = {"./solution"}, .flushes = true},
                  .readable = job.gcc.readable,
                  .containment = job.settings.containment,
                  .driver_runs_first = false,
                  .address_sanitizer = job.has_address_sanitizer()};
    append(launch.invocation.arguments, arguments);
    return launch;
}

// A "file:line" for each address and for each function inlined there, the innermost first.
std::string places_of(const std::vector<std::string>& addresses, const GccJob& job,
                      const std::string& executable) {
    // addr2line reads an executable that the student's code has shaped, so it runs in the sandbox.
    const Toolchain addr2line = find_compiler("addr2line", "binutils");
    Sandbox sandbox({compiler_limits, job.settings.containment, addr2line.readable});
    sandbox.stage("solution", executable);
    Invocation invocation{{addr2line.program, "--inlines", "--basenames", "--exe=solution"}};
    append(invocation.arguments, addresses);
    sandbox.run(invocation, make_sealed_file(""));
    return sandbox.output().read_at(0, mebibyte);
}

// The student's line and the cause, or nothing, from a report of driver/crash_report.h. That has
// the cause on its first line, and then the call stack with an address to a line.
std::string describe_crash(std::string_view report, const GccJob& job,
                           const std::string& executable) {
    const auto lines = lines_of(report);
    std::vector<std::string> addresses;
    for (const std::string_view line : lines) {
        if (line.starts_with("0x")) {
            addresses.emplace_back(line);
        }
    }
    if (addresses.empty()) {
        return {};
    }
    const std::string places = places_of(addresses, job, executable);
    for (const std::string_view place : lines_of(places)) {
        if (std::string text = describe_line(job.source, place, lines.front()); !text.empty()) {
            return text;
        }
    }
    return {};
}

}  // namespace

Reading gcc_reading(const GccJob& job, const GccResult& result, const Signature& signature,
                    const std::vector<std::string>& arguments) {
    Reading reading{.form = arguments.empty() ? Form::program : Form::function,
                    .launch = launch_executable(job, result, arguments),
                    .warnings = result.messages};
    if (!job.dialect.supplied.empty()) {
        reading.notes.push_back(
            fmt::format("The file does not compile as it is, so the common standard headers{} were "
                        "put before it.",
                        job.dialect.supplies_namespace ? " and `using namespace std;`" : ""));
    }
    if (job.reports_crashes()) {
        reading.launch.tidy_traceback = [](std::string_view report) {
            return std::string(report.substr(0, report.find("\n0x")));
        };
    }
    // The case is run again in a build that reports crashes.
    reading.locate_crash = [=, form = reading.form](const Input& input, const Limits& limits) {
        GccJob reporting = job;
        reporting.checked = !job.reports_crashes();
        const GccResult built = compile_and_link(reporting);
        if (built.executable.empty()) {
            return std::string();
        }
        const Answer answer = run_once(form, launch_executable(reporting, built, arguments),
                                       signature, input, limits);
        return describe_crash(answer.problem, reporting, built.executable);
    };
    return reading;
}

PlainProgram build_gcc_program(const Source& source, const BuildSettings& settings) {
    GccJob job(source, settings);
    const GccResult result = compile_in_first_dialect(job);
    if (result.failure != GccResult::Failure::none) {
        return {.errors = errors_for_student(job, result)};
    }
    return {launch_executable(job, result, {})};
}

}  // namespace lookback
