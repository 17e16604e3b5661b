#include <memory>

#include "judge/cli/command.hpp"
#include "judge/export/exports.hpp"

namespace lookback::cli {
namespace {

Action declare_export(CLI::App& command) {
    auto format = std::make_shared<std::string>();
    auto out = std::make_shared<std::string>();
    command.add_option("format", *format, "A Kattis problem package, or a Gradescope autograder")
        ->check(CLI::IsMember({"kattis", "gradescope"}))
        ->required();
    command.add_option("--out", *out, "The package's folder, or the autograder's zip")
        ->type_name("PATH")
        ->check([](const std::string& path) { return path.empty() ? "it is empty" : ""; })
        ->required();
    const auto exercise = add_exercise_options(command);
    const auto suite = add_suite_options(command);
    return [=] {
        (*format == "kattis" ? export_kattis : export_gradescope)(suite(exercise()), *out);
        return done;
    };
}

const Subcommand export_subcommand("export", "Package the exercise for another judge",
                                   declare_export);

}  // namespace
}  // namespace lookback::cli
