#include <fmt/format.h>

#include <memory>
#include <optional>

#include "judge/cli/command.hpp"
#include "judge/store/backup.hpp"
#include "judge/store/class_file.hpp"
#include "judge/support/text.hpp"

namespace lookback::cli {
namespace {

Action declare_backup(CLI::App& command) {
    auto folder = std::make_shared<std::string>();
    auto url = std::make_shared<std::optional<std::string>>();
    command.add_option("folder", *folder, "A new folder, which only you will be able to read")
        ->required();
    command.add_option("--database", *url, "As given to serve (default: the state folder's file)");
    return [=] {
        const auto names = back_up(*url ? **url : default_class_url(), *folder);
        fmt::print("Wrote {} to {}\n", fmt::join(names, ", "), printable(*folder));
        return done;
    };
}

const Subcommand backup_command("backup", "Copy the class, its seed and its link key, safely",
                                declare_backup);

}  // namespace
}  // namespace lookback::cli
