// Some machines cannot install every Python package that the tests use. There, what needs a missing
// one is left out, with a line that starts "Left out: ", which `./dev test` repeats at its end.
// If LOOKBACK_TEST_EVERYTHING is set, as in CI, the test fails instead.
// tests/browser/harness.mjs does the same for the browsers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tests/support/workspace.hpp"

namespace lookback::testing {

// The first python3 on PATH that has the package.
std::optional<fs::path> python_with(const std::string& package);

// Whether `what` must be left out because no Python has the package.
bool is_left_out_without(const std::string& package, std::string_view what);

// Copies a folder of submissions from the checkout into the workspace, less those that are left out
// because of what they import. Gives the copy's path.
fs::path copy_submissions(const Workspace& workspace, const fs::path& relative);

}  // namespace lookback::testing

// Ends a test that needs a missing package.
#define SKIP_WITHOUT(package)                                             \
    if (::lookback::testing::is_left_out_without(package, "this test")) { \
        GTEST_SKIP();                                                     \
    }
