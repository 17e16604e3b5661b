#include <fmt/core.h>

#include <memory>

#include "judge/authoring/case_files.hpp"
#include "judge/cli/command.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::cli {
namespace {

Action declare_check(CLI::App& command) {
    auto files = std::make_shared<std::vector<std::string>>();
    command.add_option("files", *files, "INPUT OUTPUT [ANSWER]")->type_name("FILE");
    command.footer("Exit status: 0 accepted, 1 wrong, 2 unreadable output, 3 bad INPUT or ANSWER.");
    const auto exercise = add_part_options(command, PartChoice::required);
    return [=] {
        // Counted here, because CLI11's status 2 would blame the output.
        Checked result{CheckStatus::bad_judge_files,
                       "FAIL usage: lookback check INPUT OUTPUT [ANSWER]"};
        if (files->size() == 2 || files->size() == 3) {
            files->resize(3);
            try {
                result =
                    check_files(*exercise().exercise, files->at(0), files->at(1), files->at(2));
            } catch (const InputError& error) {
                result.message = fmt::format("FAIL {}", error.what());
            }
        }
        fmt::print("{}\n", printable(result.message));
        return static_cast<int>(result.status);
    };
}

const Subcommand check_subcommand("check", "Check an output, as a testlib checker does",
                                  declare_check);

}  // namespace
}  // namespace lookback::cli
