#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/support/files.hpp"
#include "solution/case.hpp"

namespace lookback {

// The text of a case or an answer. "-" is the standard input. Throws InputError.
std::string read_case_text(const fs::path& path);

// Throws InputError, naming the file, the place and the rule.
Case read_case_file(const fs::path& path);

// Reads case files, and the *.in files of folders. Throws InputError, naming the file and the rule.
std::vector<Case> read_saved_cases(std::span<const std::string> paths);

}  // namespace lookback
