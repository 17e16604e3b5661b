#include <fmt/core.h>

#include <memory>

#include "judge/authoring/case_files.hpp"
#include "judge/cli/command.hpp"
#include "judge/support/text.hpp"

namespace lookback::cli {
namespace {

Action declare_generate(CLI::App& command) {
    auto folder = std::make_shared<std::string>();
    command.add_option("--out", *folder, "Where to write GROUP/NAME.in and .ans")
        ->type_name("DIR")
        ->required();
    const auto exercise = add_exercise_options(command);
    const auto suite_options = add_suite_options(command);
    return [=] {
        const GradingSettings settings = suite_options(exercise());
        const TestSet suite = tests_for(settings).tests;
        write_suite(*settings.exercise, suite, *folder);
        fmt::print("Wrote {} cases to {}\n", suite.size(), printable(*folder));
        return done;
    };
}

const Subcommand generate_subcommand("generate", "Write the hidden tests as files",
                                     declare_generate);

}  // namespace
}  // namespace lookback::cli
