#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

// The texts of solution/exercise/ as Markdown, with the limits and the examples filled in.
namespace lookback::exercise {

inline constexpr std::string_view title = "Pronoun Looks Back";

// Other judges print the examples themselves, in the input format.
enum class Examples { worked, left_out };

// Has no title of its own: its headings start at `##`.
std::string statement(Examples examples = Examples::worked);

// In the order in which they are revealed.
std::vector<std::string> hints();

std::string walkthrough();

// For each of `source_languages`.
std::string starter_code(Language language);

}  // namespace lookback::exercise
