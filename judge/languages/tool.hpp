// A source in any language as a plain program with arguments, such as an exercise's generator.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/languages/definition.hpp"
#include "judge/support/pool.hpp"

namespace lookback {

struct ToolRun {
    std::string output;
    std::string problem;  // empty if it ended well; else its compile errors, traceback or limit
};

class Tool {
public:
    Tool(PlainProgram program, const Limits& limits);

    // In the sandbox, with no input. Any number of threads may call it. Throws JudgeFault.
    ToolRun run(const std::vector<std::string>& arguments) const;

private:
    PlainProgram program_;
    Limits limits_;
    mutable Pool<Sandbox> idle_;
};

// Never null: if the source does not compile, each run says so. Throws JudgeFault.
std::shared_ptr<const Tool> build_tool(const Source& source, const BuildSettings& settings);

}  // namespace lookback
