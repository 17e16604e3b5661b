#include "judge/support/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <vector>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"

namespace lookback::cache {
namespace {

constexpr std::size_t checksum_size = 32;
constexpr std::uintmax_t bytes_between_prunes = most_bytes / 16;

fs::path entry_path(const std::string& key) {
    return cache_folder() / key;
}

void mark_used(const fs::path& path) {
    const std::array<timespec, 2> access_only{{{0, UTIME_NOW}, {0, UTIME_OMIT}}};
    ::utimensat(AT_FDCWD, path.c_str(), access_only.data(), 0);
}

void make_room(std::size_t size) {
    static std::atomic<std::uintmax_t> since_prune = bytes_between_prunes;
    if ((since_prune += size) >= bytes_between_prunes) {
        since_prune = 0;
        prune(cache_folder(), most_bytes - bytes_between_prunes - std::min(size, most_bytes / 2));
    }
}

std::mutex& mutex_for(const std::string& key) {
    static std::mutex guard;
    static std::map<std::string, std::mutex> mutexes;
    const std::lock_guard lock(guard);
    return mutexes[key];
}

}  // namespace

std::optional<std::string> find(const std::string& key) {
    try {
        const fs::path path = entry_path(key);
        const std::string entry = read_file(path);
        std::string contents = entry.substr(std::min(checksum_size, entry.size()));
        if (!entry.starts_with(digest({key, contents}))) {
            return std::nullopt;
        }
        mark_used(path);
        return contents;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

void keep(const std::string& key, std::string_view contents) {
    fs::path draft;
    try {
        make_room(contents.size());
        // No fsync: the checksum catches what a power cut leaves behind.
        draft = entry_path(random_token());
        write_file(draft, digest({key, contents}).append(contents), 0600);
        fs::rename(draft, entry_path(key));
    } catch (const std::runtime_error&) {
        ::unlink(draft.c_str());
    }
}

std::string find_or_make(const std::string& key, const std::function<std::string()>& make) {
    const std::lock_guard lock(mutex_for(key));
    if (auto found = find(key)) {
        return std::move(*found);
    }
    std::string made = make();
    keep(key, made);
    return made;
}

std::optional<fs::path> find_or_make_file(const std::string& key,
                                          const std::function<std::optional<std::string>()>& make) {
    const std::lock_guard lock(mutex_for(key));
    static std::atomic<bool> unwritable = false;
    try {
        const fs::path path = entry_path(key + ".large");
        if (find(key) == file_stamp(path)) {
            mark_used(path);
            return path;
        }
        if (unwritable || ::access(cache_folder().c_str(), W_OK) != 0) {
            return std::nullopt;
        }
        const std::optional<std::string> made = make();
        if (!made) {
            return std::nullopt;
        }
        make_room(made->size());
        replace_file(path, *made, 0644);
        keep(key, file_stamp(path));
        return path;
    } catch (const std::runtime_error&) {
        // Trying again for every submission would be slower than doing without.
        unwritable = true;
        return std::nullopt;
    }
}

bool count_use(const std::string& key, int enough) {
    // The entry has a byte for each use.
    const std::string tally_key = key + ".uses";
    const std::lock_guard lock(mutex_for(tally_key));
    std::string tally = find(tally_key).value_or("");
    if (std::ssize(tally) < enough) {
        keep(tally_key, tally += '.');
    }
    return std::ssize(tally) >= enough;
}

void prune(const fs::path& folder, std::uintmax_t room) {
    struct Entry {
        std::time_t used_at;
        std::uintmax_t size;
        fs::path path;
    };
    std::vector<Entry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        struct stat status {};
        if (::lstat(entry.path().c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
            entries.push_back(
                {status.st_atime, static_cast<std::uintmax_t>(status.st_size), entry});
        }
    }
    std::ranges::sort(entries, std::greater(), &Entry::used_at);
    std::uintmax_t total = 0;
    for (const Entry& entry : entries) {
        total += entry.size;
        if (total > room) {
            ::unlink(entry.path.c_str());
        }
    }
}

}  // namespace lookback::cache
