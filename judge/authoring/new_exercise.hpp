#pragma once

#include <optional>
#include <string>

#include "judge/support/files.hpp"

namespace lookback {

// Writes a working exercise into a new or empty folder: a small one to start from, or a copy of
// `from`. Gives what to tell its author. Throws InputError.
std::string write_new_exercise(const fs::path& folder, const std::optional<std::string>& from);

}  // namespace lookback
