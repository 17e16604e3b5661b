#include "judge/export/destination.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"

namespace lookback {

fs::path folder_path(const fs::path& out) {
    return (fs::weakly_canonical(fs::absolute(out)) / "").parent_path();
}

void require_new_folder(const fs::path& out) {
    const fs::path target = folder_path(out);
    if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
        throw InputError(fmt::format("{} is in the way; name a new or empty folder", out.string()));
    }
}

void require_zip_path(const fs::path& out) {
    if (fs::exists(out) && !fs::is_regular_file(out)) {
        throw InputError(fmt::format("{} is in the way; name a zip file", out.string()));
    }
    if (::access(fs::absolute(out).parent_path().c_str(), W_OK) != 0) {
        throw InputError(fmt::format("cannot write {}: {}", out.string(), std::strerror(errno)));
    }
}

void write_new_folder(const fs::path& out, std::span<const ZipMember> files) {
    const fs::path target = folder_path(out);
    const fs::path draft = target.parent_path() / (".lookback-" + random_token());
    std::error_code error;
    if (!fs::create_directories(draft, error)) {
        throw InputError(fmt::format("cannot write {}: {}", out.string(), error.message()));
    }
    try {
        for (const ZipMember& file : files) {
            fs::create_directories((draft / file.name).parent_path());
            write_file(draft / file.name, file.contents);
        }
        fs::rename(draft, target);
    } catch (...) {
        fs::remove_all(draft, error);
        throw;
    }
}

}  // namespace lookback
