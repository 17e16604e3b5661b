// A folder that a command writes for its user. Nothing that is there already is ever replaced.
#pragma once

#include <functional>

#include "judge/support/files.hpp"

namespace lookback {

// `folder` as an absolute path with no slash at its end.
fs::path folder_path(const fs::path& folder);

// Throws InputError if anything but an empty folder is there.
void require_new_folder(const fs::path& folder);

// `fill` writes into a draft beside `folder`, which then takes its name. So the folder appears
// whole or not at all. `mode` is narrowed by the umask. Throws InputError if it cannot be made.
void make_new_folder(const fs::path& folder, const std::function<void(const fs::path& draft)>& fill,
                     mode_t mode = 0777);

}  // namespace lookback
