#include <fmt/core.h>

#include <memory>

#include "judge/authoring/audit.hpp"
#include "judge/cli/command.hpp"

namespace lookback::cli {
namespace {

Action declare_audit(CLI::App& command) {
    const auto exercise = add_exercise_options(command);
    const auto suite_options = add_suite_options(command);
    auto json = std::make_shared<bool>();
    command.add_flag("--json", *json, "Print JSON instead of a table");
    return [=] {
        const GradingSettings settings = suite_options(exercise());
        const Audit result = audit(*settings.exercise, tests_for(settings));
        fmt::print("{}", *json ? audit_json(result) : render_audit(result));
        return result.passed() ? done : finding;
    };
}

const Subcommand audit_subcommand("audit",
                                  "Prove the hidden tests against known right and wrong solutions",
                                  declare_audit);

}  // namespace
}  // namespace lookback::cli
