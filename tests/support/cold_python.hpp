// Python is usually forked from a warm server. Started cold, it must give the same results.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "judge/support/files.hpp"

namespace lookback::testing {

// Grades the Python files and notebooks of a folder cold, and tells how their results differ from
// `warm_rows`, which `grade` gave for the folder with that seed. Empty if they do not.
std::string differences_when_cold(const fs::path& folder, const std::string& seed,
                                  const nlohmann::json& warm_rows);

}  // namespace lookback::testing
