#pragma once

#include <string>
#include <string_view>

namespace lookback {

// Converts the Markdown that the statement uses: headings, lists, quotes, emphasis and code.
// Throws JudgeFault for anything else, rather than lose it.
std::string latex_of(std::string_view markdown);

}  // namespace lookback
