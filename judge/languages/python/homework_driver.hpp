// How a homework's driver is started and told what to call: see driver/lookback_driver/parts.py.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/launch.hpp"
#include "judge/languages/runner.hpp"

namespace lookback::homework {

// Where a known solution is staged, since it may have any name.
inline const std::string changes_folder = own_folder + "changes/";

// Runs the driver's `task` on `first`, which is staged among the judge's own files.
Launch launch_task(std::string_view task, const SourceFile& first, std::vector<SourceFile> files,
                   const std::set<std::string>& libraries, const Containment& containment);

// For DriverProcess::choose. With `as_members`, the result is sent so even if its shape is
// declared.
std::string choice_of(std::size_t part, const Signature& signature, ArrayKind arrays, bool single,
                      bool as_members);

}  // namespace lookback::homework
