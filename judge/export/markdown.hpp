#pragma once

#include <md4c.h>

#include <string>
#include <string_view>

namespace lookback {

// How an exercise's texts are read: with tables and $formulas$, and with HTML as plain text.
inline constexpr unsigned markdown_dialect =
    MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;

// A formula becomes an <x-equation> element that holds its LaTeX.
std::string html_of(std::string_view markdown);

}  // namespace lookback
