#pragma once

#include <span>
#include <string>
#include <vector>

#include "solution/case.hpp"

namespace lookback {

// Reads case files, and the *.in files of folders. Throws InputError, naming the file and the rule.
std::vector<Case> read_saved_cases(std::span<const std::string> paths);

}  // namespace lookback
