// A folder that a command writes for its user. Nothing that is there already is ever replaced.
#pragma once

#include <functional>

#include "judge/support/files.hpp"

namespace lookback {

// `folder` as an absolute path with no slash at its end.
fs::path folder_path(const fs::path& folder);

// Throws InputError if anything but an empty folder is there.
void require_new_folder(const fs::path& folder);

// `fill` writes into a draft, which is moved into place afterwards, so a failure leaves nothing.
// Throws InputError if the folder cannot be made.
void make_new_folder(const fs::path& folder,
                     const std::function<void(const fs::path& draft)>& fill);

}  // namespace lookback
