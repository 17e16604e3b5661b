#include "judge/sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

using Rights = std::uint64_t;

// Newer than some kernel headers.
constexpr Rights move_between_folders_right = 1 << 13;
constexpr Rights truncate_right = 1 << 14;

constexpr Rights read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr Rights write_rights = LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;
// No links or pipes, so that the folder is safe to measure and to delete.
constexpr Rights scratch_rights = read_rights | write_rights | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR | move_between_folders_right;

// Not all of /usr and /etc: people keep work in /usr/src and secrets in /etc.
constexpr std::array system_paths{"/bin",
                                  "/lib",
                                  "/lib64",
                                  "/usr/bin",
                                  "/usr/lib",
                                  "/usr/lib64",
                                  "/usr/libexec",
                                  "/usr/include",
                                  "/usr/local/include",
                                  "/usr/local/lib",
                                  "/usr/share/nodejs",
                                  "/usr/share/zoneinfo",
                                  "/etc/ld.so.cache",
                                  "/sys/devices/system/cpu/kernel_max",
                                  "/sys/devices/system/cpu/online",
                                  "/sys/devices/system/cpu/possible",
                                  "/sys/devices/system/cpu/present",
                                  "/dev/urandom",
                                  "/dev/random"};

Rights known_rights() {
    constexpr std::array count_by_version{0, 13, 14, 15, 15, 16};
    return (Rights{1} << count_by_version.at(std::min(landlock_version(), 5))) - 1;
}

void allow(const Descriptor& ruleset, const fs::path& path, Rights rights) {
    const Descriptor target(::open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!target && (errno == ENOENT || errno == ENOTDIR || errno == EACCES)) {
        return;
    }
    struct stat status {};
    checked(::fstat(checked(target.get(), "open " + path.string()), &status), "examine a path");
    if (!S_ISDIR(status.st_mode)) {
        rights &= ~Rights{LANDLOCK_ACCESS_FS_READ_DIR};
    }
    const landlock_path_beneath_attr rule{rights & known_rights(), target.get()};
    checked(::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "add a Landlock rule for " + path.string());
}

}  // namespace

int landlock_version() {
    static const long version =
        ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return static_cast<int>(std::max(version, 0L));
}

bool submissions_can_read(const fs::path& path) {
    const fs::path real = fs::weakly_canonical(fs::absolute(path));
    return std::ranges::any_of(system_paths, [&](const char* name) {
        std::error_code missing;
        const fs::path open = fs::canonical(name, missing);
        return !missing && std::ranges::mismatch(open, real).in1 == open.end();
    });
}

Descriptor make_landlock_ruleset(const fs::path& scratch, std::span<const fs::path> readable) {
    const landlock_ruleset_attr handled{known_rights()};
    Descriptor ruleset(static_cast<int>(checked(
        ::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "start Landlock")));
    for (const char* path : system_paths) {
        allow(ruleset, path, read_rights);
    }
    for (const fs::path& path : readable) {
        allow(ruleset, path, read_rights);
    }
    allow(ruleset, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | write_rights);
    allow(ruleset, scratch, scratch_rights);
    return ruleset;
}

}  // namespace lookback
