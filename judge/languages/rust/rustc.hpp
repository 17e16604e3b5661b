// Runs rustc on a submission, and reads its errors.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/compilation.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// The real rustc, past rustup's shim, with the C compiler through which it links.
Toolchain find_rustc();

struct RustJob {
    enum class Goal {
        check,     // only whether it compiles
        function,  // an executable that starts once, so it is made as quickly as may be
        program,   // one that starts for each case
        debug,     // one with line numbers and overflow checks
    };

    std::vector<SourceFile> files;  // the main one first
    Goal goal = Goal::check;
    std::string edition = "2021";
};

Compiled run_rustc(const RustJob& job, const BuildSettings& settings);

// What the student should read of a failure. Throws MissingPackage if it uses a crate, and
// JudgeFault if no error is about the source.
std::string rust_errors(const Compiled& failure);

// Starts the executable with `variables` added to its environment.
Launch launch_rust(const Compiled& compiled, const BuildSettings& settings,
                   const std::vector<std::string>& variables = {});

}  // namespace lookback
