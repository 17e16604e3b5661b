#pragma once

#include <string>
#include <string_view>

namespace lookback {

// Converts a statement's Markdown. Formulas are LaTeX already, and pass through unchanged.
// Throws InputError for a picture, which the package could not carry, rather than lose it.
std::string latex_of(std::string_view markdown);

// Plain text, with what LaTeX would take for commands spelt out.
std::string latex_escaped(std::string_view text);

}  // namespace lookback
