#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/support/files.hpp"
#include "solution/signature.hpp"

namespace lookback {

// The text of a case or an answer. "-" is the standard input. Throws InputError.
std::string read_case_text(const fs::path& path);

// Throws InputError, naming the file, the place and the rule.
Input read_case_file(const Signature& signature, const fs::path& path);

// Reads case files, and the *.in files of folders. Throws InputError, naming the file and the rule.
std::vector<Input> read_saved_cases(const Signature& signature, std::span<const std::string> paths);

}  // namespace lookback
