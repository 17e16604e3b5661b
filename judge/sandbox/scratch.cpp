#include "judge/sandbox/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "judge/sandbox/folder.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// Staged files and their folders are dated to the start of 2000. A submission cannot set a date, so
// anything that it changes gets another.
constexpr timespec staging_date{946'684'800, 0};

fs::path temporary_folder() {
    const char* chosen = std::getenv("TMPDIR");
    return fs::weakly_canonical(
        fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp"));
}

// Whatever the umask is.
void make_folder(const fs::path& path, mode_t mode) {
    const std::string action = "make the scratch folder " + path.string();
    checked(::mkdir(path.c_str(), mode), action);
    checked(::chmod(path.c_str(), mode), action);
}

}  // namespace

Scratch::Scratch() : path_(temporary_folder() / ("lookback-" + random_token().substr(0, 16))) {}

void Scratch::make() const {
    make_folder(path_, 0700);
}

void Scratch::write(const fs::path& name, std::string_view contents) const {
    fs::path path = path_;
    for (const fs::path& part : name) {
        if (part == ".." || part.is_absolute()) {
            throw JudgeFault("the file name " + name.string() + " leaves the scratch folder");
        }
        if (path != path_ && !fs::exists(path)) {
            make_folder(path, 0755);
        }
        path /= part;
    }
    write_file(path, contents);
    checked(::chmod(path.c_str(), 0755), "stage " + name.string());
}

void Scratch::stage(const fs::path& name, std::string_view contents) {
    write(name, contents);
    files_[name] = contents;
}

void Scratch::restore() {
    if (!dated_.empty()) {
        if (is_untouched()) {
            return;
        }
        supervision::empty_folder(path_);
        for (const auto& [name, contents] : files_) {
            write(name, contents);
        }
    }
    dated_ = {path_};
    for (const auto& file : files_) {
        for (fs::path name = file.first; !name.empty(); name = name.parent_path()) {
            dated_.insert(path_ / name);
        }
    }
    for (const fs::path& path : dated_) {
        const std::array dates{staging_date, staging_date};
        checked(::utimensat(AT_FDCWD, path.c_str(), dates.data(), 0), "date a staged file");
    }
}

bool Scratch::is_untouched() const {
    return std::ranges::all_of(dated_, [](const fs::path& path) {
        struct stat status {};
        return ::lstat(path.c_str(), &status) == 0 && status.st_mtim.tv_sec == staging_date.tv_sec;
    });
}

}  // namespace lookback
