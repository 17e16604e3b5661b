#pragma once

#include "judge/languages/source.hpp"
#include "judge/support/files.hpp"

namespace lookback {

// Adds to `source` the modules, headers, objects and packages beside `file` that it might use:
// those whose names it mentions, and so on. This only decides what is copied into the sandbox.
void add_neighbours(Source& source, const fs::path& file);

}  // namespace lookback
