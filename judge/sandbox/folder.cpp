#include "judge/sandbox/folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <memory>
#include <string_view>

namespace lookback::supervision {
namespace {

bool add_to_size(FolderSize& size, int parent, const char* path, std::size_t most_files) {
    for_each_entry(parent, path, [&](int folder, const char* name) {
        struct stat status {};
        ::fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW);
        size.bytes += static_cast<std::size_t>(status.st_size);
        return ++size.files <= most_files &&
               (!S_ISDIR(status.st_mode) || add_to_size(size, folder, name, most_files));
    });
    return size.files <= most_files;
}

bool remove_entry(int folder, const char* name) {
    return ::unlinkat(folder, name, 0) == 0 || ::unlinkat(folder, name, AT_REMOVEDIR) == 0;
}

}  // namespace

void for_each_entry(int parent, const char* path,
                    const std::function<bool(int, const char*)>& visit) {
    const int number = ::openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    const auto close = [](DIR* open) { ::closedir(open); };
    const std::unique_ptr<DIR, decltype(close)> folder(number < 0 ? nullptr : ::fdopendir(number));
    while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != ".." && !visit(number, entry->d_name)) {
            return;
        }
    }
}

FolderSize measure_folder(const std::string& path, std::size_t most_files) {
    FolderSize size;
    add_to_size(size, AT_FDCWD, path.c_str(), most_files);
    return size;
}

// Recursion would need a descriptor for each level, so each pass moves the second level to the top.
void empty_folder(const std::string& path) {
    std::size_t moves = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for_each_entry(AT_FDCWD, path.c_str(), [&](int top, const char* name) {
            if (remove_entry(top, name)) {
                changed = true;
                return true;
            }
            for_each_entry(top, name, [&](int folder, const char* inner) {
                const std::string moved = ".moved-" + std::to_string(++moves);
                changed |= remove_entry(folder, inner) ||
                           ::renameat(folder, inner, top, moved.c_str()) == 0;
                return true;
            });
            return true;
        });
    }
}

void remove_folder(const std::string& path) {
    empty_folder(path);
    ::rmdir(path.c_str());
}

}  // namespace lookback::supervision
