#pragma once

#include "judge/exercises/toml_reader.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// A list of names that may have dots, such as "scipy.special". `wanted` describes one of them.
std::vector<std::string> read_python_names(const TomlValue& list, std::string_view wanted);

// Reads `arrays`, `module` and `forbid`, where the table has them.
void read_calling(const TomlValue& table, Calling& calling);

}  // namespace lookback
