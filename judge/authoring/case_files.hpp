#pragma once

#include <string>

#include "generators/suite.hpp"
#include "judge/support/files.hpp"

namespace lookback {

// As FOLDER/GROUP/NAME.in and .ans, which only their owner may read.
void write_suite(const Suite& suite, const fs::path& folder);

// testlib's exit statuses.
enum class CheckStatus { accepted = 0, wrong = 1, unreadable_output = 2, bad_judge_files = 3 };

struct Checked {
    CheckStatus status;
    std::string message;  // starts as testlib's does
};

// With an empty `answer`, solves the input.
Checked check_files(const fs::path& input, const fs::path& output, const fs::path& answer);

}  // namespace lookback
