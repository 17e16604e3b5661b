#include "judge/export/destination.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

#include "judge/support/errors.hpp"

namespace lookback {

void require_zip_path(const fs::path& out) {
    if (fs::exists(out) && !fs::is_regular_file(out)) {
        throw InputError(fmt::format("{} is in the way; name a zip file", out.string()));
    }
    if (::access(fs::absolute(out).parent_path().c_str(), W_OK) != 0) {
        throw InputError(fmt::format("cannot write {}: {}", out.string(), std::strerror(errno)));
    }
}

void write_new_folder(const fs::path& out, std::span<const ZipMember> files) {
    make_new_folder(out, [&](const fs::path& draft) {
        for (const ZipMember& file : files) {
            fs::create_directories((draft / file.name).parent_path());
            write_file(draft / file.name, file.contents);
        }
    });
}

}  // namespace lookback
