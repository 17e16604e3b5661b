#include "judge/support/new_folder.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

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

void make_new_folder(const fs::path& folder, const std::function<void(const fs::path& draft)>& fill,
                     mode_t mode) {
    const fs::path target = folder_path(folder);
    const fs::path draft = target.parent_path() / (".lookback-" + random_token());
    std::error_code error;
    if (fs::create_directories(target.parent_path(), error); !error) {
        error.assign(::mkdir(draft.c_str(), mode) == 0 ? 0 : errno, std::generic_category());
    }
    if (error) {
        throw InputError(fmt::format("cannot write {}: {}", folder.string(), error.message()));
    }
    try {
        fill(draft);
        checked(::rename(draft.c_str(), target.c_str()), "make " + target.string());
    } catch (...) {
        fs::remove_all(draft, error);
        throw;
    }
}

}  // namespace lookback
