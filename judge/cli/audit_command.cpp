#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "judge/authoring/audit.hpp"
#include "judge/cli/command.hpp"

namespace lookback::cli {
namespace {

Action declare_audit(CLI::App& command) {
    const auto exercise = add_part_options(command, PartChoice::optional);
    const auto suite_options = add_suite_options(command);
    auto json = std::make_shared<bool>();
    command.add_flag("--json", *json, "Print JSON instead of a table");
    return [=] {
        const GradingSettings settings = suite_options(exercise());
        const std::vector<Audit> audits = audit_parts(settings.exercise, tests_for(settings));
        fmt::print("{}", *json ? audit_json(audits) : render_audit(audits));
        return std::ranges::all_of(audits, &Audit::passed) ? done : finding;
    };
}

const Subcommand audit_subcommand("audit",
                                  "Prove the hidden tests against known right and wrong solutions",
                                  declare_audit);

}  // namespace
}  // namespace lookback::cli
