#pragma once

#include <string>

namespace lookback {

// The linker's hash of this program, so that nothing kept by one build is trusted by another.
const std::string& build_id();

}  // namespace lookback
