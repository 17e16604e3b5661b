// `fuzz --call`: a C or C++ file is called by statements that its author gives, with guarded
// arrays (driver/kernel_driver.c).
#pragma once

#include <string>
#include <string_view>

#include "judge/languages/runner.hpp"

namespace lookback {

// Like `build`. Throws InputError if the source is neither C nor C++.
Built build_kernel(const Source& source, const Task& task, const BuildSettings& settings,
                   std::string_view statements);

// A sentence on the entries of a kernel's result that it never wrote. Empty if there are none.
std::string describe_unwritten(const Output& output);

// A sentence that proposes --call, if the source has a function that takes pointers.
std::string suggest_call(const Source& source, const Signature& signature);

}  // namespace lookback
