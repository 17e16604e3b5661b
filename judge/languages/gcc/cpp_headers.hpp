// Precompiled headers. One holds only standard headers with which the file itself opens, or those
// that a later reading supplies, so it never changes what a file means.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/compilation.hpp"

namespace lookback {

// Standard headers, by their names without brackets.
using Headers = std::vector<std::string>;

// A file that includes these.
SourceFile header_including(const Headers& headers);

// Puts before a compilation as much of `opening` as has recurred often enough to be precompiled.
// `options` are those that a precompiled header must share with the compilation.
void use_precompiled_opening(Compilation& compilation, const Headers& opening, const Toolchain& gcc,
                             const std::vector<std::string>& options,
                             const Containment& containment);

}  // namespace lookback
