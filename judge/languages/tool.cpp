#include "judge/languages/tool.hpp"

#include "judge/languages/program_runner.hpp"
#include "judge/languages/source_cleaning.hpp"
#include "judge/support/lists.hpp"

namespace lookback {

Tool::Tool(PlainProgram program, const Limits& limits)
    : program_(std::move(program)), limits_(limits) {}

ToolRun Tool::run(const std::vector<std::string>& arguments) const {
    if (!program_.launch) {
        return {.problem = program_.errors};
    }
    Invocation invocation = program_.launch->invocation;
    append(invocation.arguments, arguments);
    auto sandbox = idle_.take();
    if (!sandbox) {
        sandbox = program_.launch->open(limits_);
    }
    const Usage usage = sandbox->run(invocation, make_sealed_file(""));
    if (auto failure = failure_of(usage, *sandbox, *program_.launch, limits_)) {
        return {.problem = std::move(failure->problem)};
    }
    ToolRun run{sandbox->output().read_at(0, limits_.output_bytes)};
    idle_.put_back(std::move(sandbox));
    return run;
}

std::shared_ptr<const Tool> build_tool(const Source& source, const BuildSettings& settings) {
    auto [clean, problem] = clean_source(source);
    return std::make_shared<Tool>(
        problem.empty() ? definition_of(source.language).build_program(clean, settings)
                        : PlainProgram{.errors = std::move(problem)},
        settings.limits);
}

}  // namespace lookback
