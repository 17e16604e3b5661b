// Builds a homework: Python work with several parts, a module, the course's own files, or a result
// that the reference shapes. Each module is loaded once, and its parts take turns in that process.
#pragma once

#include <span>
#include <vector>

#include "judge/languages/runner.hpp"

namespace lookback::homework {

// One for each task. A part that lacks a package has the verdict JE, and the others go on.
std::vector<Built> build_all(const Source& source, std::span<const Task> tasks,
                             const BuildSettings& settings);

}  // namespace lookback::homework
