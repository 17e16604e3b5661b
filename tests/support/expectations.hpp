#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/workspace.hpp"

namespace lookback::testing {

// The submissions of `lookback grade --json ARGUMENTS…`. Throws if it prints anything else.
nlohmann::json graded_rows(const Captured& run);
nlohmann::json grade(const Workspace& workspace, std::vector<std::string> arguments);

// The name of a row's file, without its folder.
std::string file_name_of(const nlohmann::json& row);

// How a row differs from what the comments of its source declare; empty if it does not.
//   expect: VERDICT [SCORE or -] [DIAGNOSIS]
//   says: text that the message must hold (any number of these)
//   note: and printed: likewise, for the notes and for what it printed while loading
//   form: function or program
std::string unmet_expectations(std::string_view source, const nlohmann::json& row);

}  // namespace lookback::testing
