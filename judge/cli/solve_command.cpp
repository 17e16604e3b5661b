#include <fmt/core.h>

#include <memory>

#include "judge/cli/command.hpp"
#include "judge/grading/saved_cases.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"

namespace lookback::cli {
namespace {

Action declare_solve(CLI::App& command) {
    auto file = std::make_shared<std::string>("-");
    command.add_option("file", *file, "A case (default: the standard input)")->type_name("FILE");
    return [file] {
        fmt::print("{}", format_weights(attentionWeights(read_case_file(*file))));
        return done;
    };
}

const Subcommand solve_subcommand("solve", "Print the right weights for a case", declare_solve);

}  // namespace
}  // namespace lookback::cli
