#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages/runner.hpp"
#include "judge/languages/old/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {
const EmbeddedFiles& driver_files();
}

namespace lookback::old {

// All that it takes to run a built submission.
struct Launch {
    std::vector<SourceFile> files;
    Invocation invocation;
    std::vector<fs::path> readable;
    Containment containment;
    // For a program: a way to run it that cuts corners. If that goes wrong, `invocation` decides.
    std::optional<Invocation> quick_invocation;
    // Why it is not a function, for when it does not act like a program either.
    std::string no_function_hint;
    // True if the judge has no way to give it more stack than the caller's shell allows.
    bool needs_full_stack = false;
    // If so, a driver that never says `started` is the judge's failure.
    bool driver_runs_first = true;
    // If so, failing to import it is JE.
    bool lacks_numpy = false;

    // A new sandbox that holds the files.
    std::unique_ptr<Sandbox> open(const Limits& limits) const;
};

// The source's files, to be run by the toolchain's program with `arguments`.
Launch launch_source(const Source& source, const Toolchain& toolchain,
                     const std::vector<std::string>& arguments, const Containment& containment);

// `warm`, if given, is a runner that has only loaded the submission, under `warm_limits`.
Built ready(Form form, Launch launch, std::unique_ptr<Runner> warm = nullptr,
            const Limits& warm_limits = {});


// The stack that a child can really be given, under the hard limit of the caller's shell.
std::size_t available_stack_bytes(const Limits& limits);

}  // namespace lookback::old
