#include <fmt/core.h>

#include <memory>

#include "judge/authoring/audit.hpp"
#include "judge/cli/command.hpp"

namespace lookback::cli {
namespace {

Action declare_audit(CLI::App& command) {
    const auto suite_options = add_suite_options(command);
    auto json = std::make_shared<bool>();
    command.add_flag("--json", *json, "Print JSON instead of a table");
    return [=] {
        const GradingSettings settings = suite_options();
        Suite suite = make_suite(settings.seed);
        add_saved_cases(suite, settings.saved_cases);
        const Audit result = audit(suite);
        fmt::print("{}", *json ? audit_json(result) : render_audit(result));
        return result.passed() ? done : finding;
    };
}

const Subcommand audit_subcommand("audit",
                                  "Prove the hidden tests against the catalogue of mistakes",
                                  declare_audit);

}  // namespace
}  // namespace lookback::cli
