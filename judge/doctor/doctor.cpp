#include "judge/doctor/doctor.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <functional>

#include "judge/languages/toolchain.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {

const EmbeddedFiles& correct_samples();

namespace {

// Prints what `examine` says, or why it failed.
bool check(std::string_view subject, const std::function<std::string()>& examine) {
    std::string finding;
    bool works = true;
    try {
        finding = examine();
    } catch (const std::runtime_error& problem) {
        finding = problem.what();
        works = false;
    }
    fmt::print("{:<7}  {:<10}  {}\n", works ? "ok" : "PROBLEM", subject, printable(finding));
    std::fflush(stdout);
    return works;
}

std::string examine_sandbox(const GradingSettings& settings) {
    Sandbox sandbox({settings.exercise->limits, settings.containment});
    if (!sandbox.run({{"/bin/true"}}, make_sealed_file("")).succeeded()) {
        throw JudgeFault("/bin/true does not run in the sandbox");
    }
    if (!settings.containment.enabled) {
        return "switched off: limits only";
    }
    return landlock_version() > 0 ? fmt::format("Landlock {} and seccomp", landlock_version())
                                  : "a second user and seccomp, without Landlock";
}

std::string examine_folder(const fs::path& folder) {
    checked(::access(folder.c_str(), R_OK | W_OK | X_OK), "write to " + folder.string());
    return fmt::format("{} ({} MiB free)", folder.string(), fs::space(folder).available / mebibyte);
}

std::string examine_source(const Grader& grader, const Source& source) {
    const Result result = grader.grade(source);
    if (result.verdict != Verdict::AC) {
        throw JudgeFault(result.verdict == Verdict::JE
                             ? result.message
                             : "a correct solution fails here: " + result.message);
    }
    return find_toolchain(source).program;
}

Source correct_sample(Language language) {
    for (const auto& [name, contents] : correct_samples()) {
        if (language_of(name, contents) == language) {
            return {language, {std::string(name), std::string(contents)}};
        }
    }
    throw JudgeFault("there is no sample in this language");
}

}  // namespace

bool examine_machine(GradingSettings settings) {
    const bool has_state = check("state", [] { return examine_folder(state_folder()); });
    check("cache", [] { return examine_folder(cache_folder()); });
    if (!check("sandbox", [&] { return examine_sandbox(settings); })) {
        return false;
    }
    settings.examples_only = true;
    const Grader grader(std::move(settings));
    bool any_language = false;
    for (const Language language : source_languages) {
        any_language |= check(to_string(language),
                              [&] { return examine_source(grader, correct_sample(language)); });
    }
    check("numpy", [&] {
        Source source = correct_sample(Language::python);
        source.main.contents += "import numpy\nmath = numpy\n";
        return examine_source(grader, source);
    });
    return has_state && any_language;
}

}  // namespace lookback
