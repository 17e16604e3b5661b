#pragma once

#include <string>

#include "judge/grading/result.hpp"
#include "judge/languages/language.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// Judges the answer to a public case. The trial's text is printable and of bounded length.
Trial make_trial(const Case& input, const Answer& answer);

// The case as a call to paste into `language`, or for a program as its input. Ends in a line feed.
std::string format_call(const Case& input, Language language, Form form);

// For a terminal, without colour: the call, the expected and actual weights side by side with
// bars, the message and the debug output. A long case is cut short.
std::string render_trial(const Trial& trial, Language language, Form form);

}  // namespace lookback
