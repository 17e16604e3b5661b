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
    const auto exercise = add_part_options(command, PartChoice::optional);
    const auto suite_options = add_suite_options(command);
    return [=] {
        const GradingSettings settings = suite_options(exercise());
        const std::vector<Part> parts = parts_of(settings.exercise);
        const std::vector<MadeTests> made = tests_for(settings);
        std::size_t count = 0;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const std::string subfolder = settings.exercise->parts.empty() ? "" : parts[index].name;
            write_suite(*parts[index].exercise, made[index].tests, fs::path(*folder) / subfolder);
            count += made[index].tests.size();
        }
        fmt::print("Wrote {} cases to {}\n", count, printable(*folder));
        return done;
    };
}

const Subcommand generate_subcommand("generate", "Write the hidden tests as files",
                                     declare_generate);

}  // namespace
}  // namespace lookback::cli
