#pragma once

#include <string>
#include <string_view>

#include "judge/exercises/call_text.hpp"
#include "judge/fuzzing/fuzz.hpp"

namespace lookback {

// For a terminal. `replay` is the command that finds the same failure again.
std::string render_report(const Exercise& exercise, const FuzzReport& report, const Called& called,
                          std::string_view replay);

std::string fuzz_json(const Signature& signature, const FuzzReport& report, const std::string& seed,
                      const std::string& replay);

}  // namespace lookback
