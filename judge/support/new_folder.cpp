#include "judge/support/new_folder.hpp"

#include <fmt/core.h>

#include <vector>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

void move_entries_up(const fs::path& draft) {
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(draft), {})) {
        fs::rename(entry, draft.parent_path() / entry.filename());
    }
    fs::remove(draft);
}

}  // namespace

fs::path folder_path(const fs::path& folder) {
    return (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
}

void require_new_folder(const fs::path& folder) {
    std::error_code error;
    if (folder.empty() || (fs::exists(folder_path(folder), error) &&
                           !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))) {
        throw InputError(
            fmt::format("{} is in the way; name a new or empty folder", folder.string()));
    }
}

void make_new_folder(const fs::path& folder,
                     const std::function<void(const fs::path& draft)>& fill) {
    const fs::path target = folder_path(folder);
    std::error_code error;
    // An empty folder that is there is kept, since a shell may be in it or a disk mounted on it.
    const bool is_there = fs::exists(target, error);
    const fs::path draft =
        (is_there ? target : target.parent_path()) / (".lookback-" + random_token());
    if (!fs::create_directories(draft, error)) {
        throw InputError(fmt::format("cannot write {}: {}", folder.string(), error.message()));
    }
    try {
        fill(draft);
        if (is_there) {
            move_entries_up(draft);
        } else {
            fs::rename(draft, target);
        }
    } catch (...) {
        fs::remove_all(draft, error);
        throw;
    }
}

}  // namespace lookback
