#pragma once

#include <string>
#include <string_view>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// Each example's arguments and result, in Markdown. `heading` is the marks before "Example 1".
std::string examples_section(const Exercise& exercise, std::string_view heading);

}  // namespace lookback
