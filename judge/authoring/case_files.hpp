#pragma once

#include <string>

#include "judge/exercises/exercise.hpp"
#include "judge/support/files.hpp"

namespace lookback {

// As FOLDER/GROUP/NAME.in and .ans, which only their owner may read.
void write_suite(const Exercise& exercise, const TestSet& suite, const fs::path& folder);

// The right answer to the case in a file, as text. Throws InputError.
std::string solve_file(const Exercise& exercise, const fs::path& input);

// testlib's exit statuses.
enum class CheckStatus { accepted = 0, wrong = 1, unreadable_output = 2, bad_judge_files = 3 };

struct Checked {
    CheckStatus status;
    std::string message;  // starts as testlib's does
};

// With an empty `answer`, solves the input.
Checked check_files(const Exercise& exercise, const fs::path& input, const fs::path& output,
                    const fs::path& answer);

}  // namespace lookback
