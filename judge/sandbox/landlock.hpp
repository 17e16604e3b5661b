#pragma once

#include <span>

#include "judge/support/descriptor.hpp"
#include "judge/support/files.hpp"

namespace lookback {

// The version of the kernel's Landlock interface, or 0 without one.
int landlock_version();

// Whether `path` is among the system's programs and libraries, which every submission may read.
bool submissions_can_read(const fs::path& path);

// Allows the system's programs and libraries and `readable` to be read and run, and files and
// folders in `scratch` to be changed too. Denies every other use of the file system.
Descriptor make_landlock_ruleset(const fs::path& scratch, std::span<const fs::path> readable);

}  // namespace lookback
