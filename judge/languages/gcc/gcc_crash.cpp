// The other half of this is driver/crash_report.h.
#include "judge/languages/gcc/gcc_crash.hpp"

#include "judge/languages/failure.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// A "file:line" for each address and for each function inlined there, the innermost first.
std::string places_of(const std::vector<std::string>& addresses, const GccJob& job,
                      const std::string& executable) {
    // It comes with the assembler. It reads what a submission has shaped, so it is contained.
    const Toolchain addr2line = find_compiler("addr2line", "binutils");
    Sandbox sandbox({compiler_limits, job.settings.containment, addr2line.readable});
    sandbox.stage("solution", executable);
    Invocation invocation{{addr2line.program, "--inlines", "--basenames", "--exe=solution"}};
    invocation.arguments.insert(invocation.arguments.end(), addresses.begin(), addresses.end());
    sandbox.run(invocation, make_sealed_file(""));
    return sandbox.output().read_at(0, mebibyte);
}

}  // namespace

std::string without_addresses(std::string_view report) {
    return std::string(report.substr(0, report.find("\n0x")));
}

std::string locate_gcc_crash(GccJob job,
                             const std::function<Answer(const GccJob&, const GccResult&)>& run) {
    job.checked = !job.reports_crashes();
    const GccResult built = compile_and_link(job);
    if (built.executable.empty()) {
        return {};
    }
    const std::string report = run(job, built).problem;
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
    const std::string places = places_of(addresses, job, built.executable);
    for (const std::string_view place : lines_of(places)) {
        if (std::string text = describe_line(job.source, place, lines.front()); !text.empty()) {
            return text;
        }
    }
    return {};
}

}  // namespace lookback
