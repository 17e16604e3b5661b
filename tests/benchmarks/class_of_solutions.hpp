#pragma once

#include <string>
#include <vector>

#include "judge/languages/runner.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::bench {

// `unusual` is right, but needs a later reading: C++ without its includes, as on LeetCode, and
// other languages with a name of their own for the function.
enum class Quality { right, unusual, wrong, broken };

// A model-written solution, checked on every run. `serial` picks a style and makes the text
// distinct, so that no cache has seen it. A program is its function plus reading and printing.
SourceFile solution(Language language, Form form, int serial, Quality quality = Quality::right);

// Writes `each` solutions per language into a new folder of the workspace, and gives its path.
fs::path write_class(const testing::Workspace& workspace, const std::vector<Language>& languages,
                     Form form, int each, Quality quality = Quality::right);

// The baseline: compiles each program of `folder` and starts it once per *.in file under `tests`,
// on all cores, with no sandbox and no checker.
void run_bare_loop(const fs::path& folder, const fs::path& tests);

}  // namespace lookback::bench
