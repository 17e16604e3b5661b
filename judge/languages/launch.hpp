#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/languages/source.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {

// All that it takes to start a built submission's process.
struct Launch {
    std::vector<SourceFile> files;
    Invocation invocation;
    std::vector<fs::path> readable;
    Containment containment;
    // Takes the runtime's and the driver's own frames out of a traceback. Optional.
    std::function<std::string(std::string_view)> tidy_traceback;
    // The shell's hard limit caps its stack, so where that is low a crash may be the machine's
    // fault.
    bool needs_full_stack = false;
    // The driver replies before any of the student's code runs, so silence is the judge's fault.
    bool driver_runs_first = true;
    // These two go into the sandbox's Policy.
    bool trusted = false;
    bool address_sanitizer = false;

    // A new sandbox that holds the files.
    std::unique_ptr<Sandbox> open(const Limits& limits) const;

    std::string tidied(const std::string& traceback) const {
        return tidy_traceback ? tidy_traceback(traceback) : traceback;
    }
};

// The source's files, to be run by the toolchain's program with `arguments`.
Launch launch_source(const Source& source, const Toolchain& toolchain,
                     const std::vector<std::string>& arguments, const Containment& containment);

// The files of each language's driver/.
const EmbeddedFiles& driver_files();

// Where the judge's own files are staged. No submission's file can have such a name.
inline const std::string own_folder = ".lookback/";

// One of the drivers' files, named for staging in `own_folder`.
SourceFile own_file(std::string_view name);
// All that have one of these endings, such as ".h .hpp".
std::vector<SourceFile> own_files(std::string_view endings);

// The stack that a child can really be given, under the hard limit of the caller's shell.
std::size_t available_stack_bytes(const Limits& limits);

}  // namespace lookback
