#pragma once

#include <string>
#include <vector>

#include "judge/languages/gcc/gcc.hpp"

namespace lookback {

// Adds the object that starts the job's executable, and the options that link it. The sources must
// be among the arguments already.
void add_linking(Compilation& compilation, const GccJob& job);

// Throws JudgeFault unless the job's toolchain builds a right file now, or has in this process.
void require_working_gcc(const GccJob& job);

// Options that add the student's other sources and objects, but for those that are included or are
// programs of their own.
std::vector<std::string> helpers_to_link(const Source& source);

// The lines of the linker's output that name a line of the source, or else all that tell a cause.
std::string linker_errors(std::string_view output, const Source& source);

}  // namespace lookback
