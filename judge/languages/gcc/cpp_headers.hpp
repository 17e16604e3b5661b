// Precompiled headers. One holds only standard headers with which the file itself opens, or those
// that its dialect supplies, so it never changes what a file means.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/compilation.hpp"

namespace lookback {

// Standard headers, by their names without brackets.
using Headers = std::vector<std::string>;

// A file that includes these.
SourceFile header_including(const Headers& headers);

// Of the standard headers with which a file opens, the few that take most of its time to compile.
// Openings differ from student to student, but many share these.
Headers costly_headers(const Headers& opening);

// Puts `headers` before a compilation, precompiled, once they have recurred often enough to repay
// that. `options` are those that a precompiled header must share with the compilation.
void use_precompiled(Compilation& compilation, const Headers& headers, const Toolchain& gcc,
                     std::vector<std::string> options, const Containment& containment);

}  // namespace lookback
