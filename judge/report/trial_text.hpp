#pragma once

#include <string>

#include "judge/exercises/call_text.hpp"
#include "judge/exercises/trial.hpp"

namespace lookback {

// The start of a text, at most about a hundred bytes for each line. Ends in a line feed.
std::string first_lines(std::string_view text, std::size_t most);

inline constexpr std::size_t most_printed_lines = 8;

// For a terminal, without colour: the call, the expected and actual numbers side by side with
// bars, the message and the debug output. A wrong shape is said first, and drawn as it was
// returned. A long case is cut short.
std::string render_trial(const Exercise& exercise, const Trial& trial, const Called& called);

}  // namespace lookback
