#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/launch.hpp"
#include "judge/languages/python/python_interpreter.hpp"
#include "judge/languages/runner.hpp"

namespace lookback::python {

// A statement that ends the process is skipped in the next, up to so many times.
inline constexpr std::size_t most_skipped_statements = 3;

// How long a file's statements may take before the driver skips the slow ones.
inline double loading_seconds(const Limits& limits) {
    return std::max(limits.cpu_seconds, 1.0);
}

// Runs the source through driver/lookback_driver, whose start.py describes the tasks and their
// `arguments`.
//
// The process is forked from a server that has imported the large libraries among `modules`. With
// LOOKBACK_WARM_PYTHON=0 in the judge's environment it is a new interpreter instead.
Launch launch_driver(const Source& source, const Interpreter& interpreter,
                     const std::set<std::string>& modules, std::string_view task,
                     const std::vector<std::string>& arguments, const Containment& containment);

// Compiles a program once, in a sandbox, so that `program` need not do so for each case.
void add_bytecode(Launch& program, const Source& source, const Interpreter& interpreter,
                  const Limits& limits);

}  // namespace lookback::python
