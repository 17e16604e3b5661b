#include <fmt/core.h>

#include <memory>

#include "judge/authoring/new_exercise.hpp"
#include "judge/cli/command.hpp"
#include "judge/support/words.hpp"

namespace lookback::cli {
namespace {

Action declare_new(CLI::App& command) {
    auto folder = std::make_shared<std::string>();
    auto from = std::make_shared<std::optional<std::string>>();
    command.add_option("folder", *folder, "A new or empty folder")->type_name("FOLDER")->required();
    command
        .add_option("--from", *from,
                    "Start from another exercise; these ship: " + listed(shipped_exercise_names()))
        ->type_name("NAME");
    return [=] {
        fmt::print("{}", write_new_exercise(*folder, *from));
        return done;
    };
}

const Subcommand new_subcommand("new", "Write an exercise folder to edit", declare_new);

}  // namespace
}  // namespace lookback::cli
