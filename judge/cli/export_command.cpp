#include <memory>

#include "judge/cli/command.hpp"
#include "judge/export/exports.hpp"

namespace lookback::cli {
namespace {

Action declare_export(CLI::App& command) {
    auto format = std::make_shared<std::string>();
    auto out = std::make_shared<std::string>();
    command
        .add_option("format", *format,
                    "A Kattis problem package, a Gradescope autograder, or a hand-out for students")
        ->check(CLI::IsMember({"kattis", "gradescope", "handout"}))
        ->required();
    command
        .add_option(
            "--out", *out,
            "A folder for the package, a zip for the autograder, or either for the hand-out")
        ->type_name("PATH")
        ->check([](const std::string& path) { return path.empty() ? "it is empty" : ""; })
        ->required();
    const auto exercise = add_exercise_options(command);
    const auto suite = add_suite_options(command);
    return [=] {
        if (*format == "handout") {
            export_handout(exercise().exercise, *out);
        } else {
            (*format == "kattis" ? export_kattis : export_gradescope)(suite(exercise()), *out);
        }
        return done;
    };
}

const Subcommand export_subcommand("export",
                                   "Package an exercise for another judge, or for students",
                                   declare_export);

}  // namespace
}  // namespace lookback::cli
