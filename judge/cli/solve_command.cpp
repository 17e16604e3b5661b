#include <fmt/core.h>

#include <memory>

#include "judge/authoring/case_files.hpp"
#include "judge/cli/command.hpp"

namespace lookback::cli {
namespace {

Action declare_solve(CLI::App& command) {
    auto file = std::make_shared<std::string>("-");
    command.add_option("file", *file, "A case (default: the standard input)")->type_name("FILE");
    const auto exercise = add_part_options(command, PartChoice::required);
    return [=] {
        fmt::print("{}", solve_file(*exercise().exercise, *file));
        return done;
    };
}

const Subcommand solve_subcommand("solve", "Print the right answer for a case", declare_solve);

}  // namespace
}  // namespace lookback::cli
