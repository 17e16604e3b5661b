#pragma once

#include <string>

#include "judge/exercises/arguments.hpp"
#include "judge/exercises/specification.hpp"

namespace lookback {

// The case as a call to paste into `language`, or for a program as its input. Ends in a line feed.
// Empty if the case is from before the exercise's signature was changed.
std::string format_call(const Specification& exercise, const Arguments& arguments,
                        Language language, Form form);

}  // namespace lookback
