// One run of GCC: its options, and the code that goes before and after the student's file.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/gcc/gcc.hpp"

namespace lookback {

using Options = std::vector<std::string>;

// Compiles and links the job, or finds it in the cache. `more` are further sources or options.
GccResult run_gcc(const GccJob& job, const Options& more);

// The files and folders outside the submission that --compiler-flags names, as "-I/opt/include"
// does.
std::vector<fs::path> paths_in(const Options& flags);

}  // namespace lookback
