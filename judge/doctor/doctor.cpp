#include "judge/doctor/doctor.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <functional>

#include "judge/languages/samples.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

enum class Need { required, optional };

// Prints what `examine` says, or why it failed. What is optional may be absent, but not broken.
bool check(std::string_view subject, const std::function<std::string()>& examine,
           Need need = Need::required) {
    std::string_view state = "ok";
    std::string finding;
    try {
        finding = examine();
    } catch (const NotInstalled& absence) {
        state = need == Need::optional ? "absent" : "PROBLEM";
        finding = absence.what();
    } catch (const std::runtime_error& problem) {
        state = "PROBLEM";
        finding = problem.what();
    }
    fmt::print("{:<7}  {:<12}  {}\n", state, subject, printable(finding));
    std::fflush(stdout);
    return state == "ok";
}

std::string examine_sandbox(const BuildSettings& settings) {
    Sandbox sandbox({settings.limits, settings.containment});
    if (!sandbox.run({{"/bin/true"}}, make_sealed_file("")).succeeded()) {
        throw JudgeFault("/bin/true does not run in the sandbox");
    }
    if (!settings.containment.enabled) {
        return "switched off: limits only";
    }
    return (landlock_version() > 0 ? fmt::format("Landlock {} and seccomp", landlock_version())
                                   : "a second user and seccomp, without Landlock") +
           (runs_take_turns(settings.containment)
                ? "; no namespaces, so public and hidden cases take turns"
                : "");
}

std::string examine_folder(const fs::path& folder) {
    checked(::access(folder.c_str(), R_OK | W_OK | X_OK), "write to " + folder.string());
    return fmt::format("{} ({} MiB free)", folder.string(), fs::space(folder).available / mebibyte);
}

// Whether the language itself works, whatever its libraries do.
bool examine_language(Language language, const BuildSettings& settings) {
    for (const Sample& sample : definition_of(language).samples) {
        const bool is_library = !sample.title.empty();
        const bool works = check(
            is_library ? sample.title : to_string(language),
            [&] { return try_sample(language, sample, settings).program; },
            is_library ? Need::optional : Need::required);
        if (!works && !is_library) {
            return false;
        }
    }
    return true;
}

}  // namespace

bool examine_machine(const Exercise& exercise, const BuildSettings& settings) {
    const bool has_state = check("state", [] { return examine_folder(state_folder()); });
    check("cache", [] { return examine_folder(cache_folder()); });
    if (!check("sandbox", [&] { return examine_sandbox(settings); })) {
        return false;
    }
    bool any_language = false;
    for (const Language language : source_languages) {
        any_language |= exercise.takes(language) && examine_language(language, settings);
    }
    bool all_packages = true;
    for (const std::string& package : exercise.packages) {
        all_packages &= check(package, [&] {
            require_package(package, settings);
            return fmt::format("{} needs it", exercise.name);
        });
    }
    return has_state && any_language && all_packages;
}

}  // namespace lookback
