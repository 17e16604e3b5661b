#include "judge/support/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "judge/support/crypto.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

Descriptor write_to_path(const fs::path& path, std::string_view bytes, mode_t mode,
                         const fs::path& shown) {
    const std::string action = "write " + shown.string();
    Descriptor file(
        checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode), action));
    while (!bytes.empty()) {
        const auto count = checked(::write(file.get(), bytes.data(), bytes.size()), action);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return file;
}

fs::path private_folder(const char* variable, const char* below_home) {
    const char* base = std::getenv(variable);
    const char* home = std::getenv("HOME");
    fs::path folder;
    if (base != nullptr && fs::path(base).is_absolute()) {
        folder = base;
    } else if (home != nullptr && *home != '\0') {
        folder = fs::absolute(home) / below_home;
    } else {
        throw JudgeFault(fmt::format("neither {} nor HOME names a folder; set one", variable));
    }
    folder /= "lookback";
    fs::path made;
    for (const fs::path& part : folder) {
        made /= part;
        if (::access(made.c_str(), F_OK) != 0 && ::mkdir(made.c_str(), 0700) != 0 &&
            errno != EEXIST) {
            throw_system_fault("make the folder " + made.string());
        }
    }
    return folder;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most) {
    const auto unreadable = [&] {
        return InputError(fmt::format("cannot read {}: {}", path.string(), std::strerror(errno)));
    };
    const auto too_large = [&] {
        return InputError(fmt::format("{} is larger than {} bytes", path.string(), most));
    };
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) {
        throw unreadable();
    }
    if (file.size() > most) {
        throw too_large();
    }
    std::string bytes(std::max<std::size_t>(file.size() + 1, 4096), '\0');
    std::size_t done = 0;
    while (const auto count = ::read(file.get(), &bytes[done], bytes.size() - done)) {
        if (count < 0) {
            throw unreadable();
        }
        done += static_cast<std::size_t>(count);
        if (done > most) {
            throw too_large();
        }
        if (done == bytes.size()) {
            bytes.resize(std::min(2 * done, most + 1));
        }
    }
    bytes.resize(done);
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes, mode_t mode) {
    write_to_path(path, bytes, mode, path);
}

void replace_file(const fs::path& path, std::string_view bytes, mode_t mode) {
    const fs::path draft = path.parent_path() / (".lookback-" + random_token());
    try {
        const std::string action = "write " + path.string();
        checked(::fsync(write_to_path(draft, bytes, mode, path).get()), action);
        checked(::rename(draft.c_str(), path.c_str()), action);
    } catch (const JudgeFault&) {
        ::unlink(draft.c_str());
        throw;
    }
}

std::string file_stamp(const fs::path& path) {
    struct stat status {};
    ::stat(path.c_str(), &status);
    return fmt::format("{} {} {}.{}", path.string(), status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec);
}

fs::path state_folder() {
    return private_folder("XDG_STATE_HOME", ".local/state");
}

fs::path cache_folder() {
    return private_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace lookback
