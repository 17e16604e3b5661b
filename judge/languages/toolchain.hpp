#pragma once

#include <string>

#include "judge/languages/language.hpp"

namespace lookback {

bool toolchain_installed(Language language);

// Changes when the language's compiler or runtime does. Empty if it is not installed.
std::string toolchain_identity(Language language);

}  // namespace lookback
