#include "judge/store/class_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "judge/support/descriptor.hpp"
#include "judge/support/files.hpp"

namespace lookback {
namespace {

// SQLite takes a file that is too short for its header for a new database, and deletes its log.
constexpr std::uintmax_t smallest_sqlite_file = 512;

void remove_with_log(const fs::path& file) {
    for (const char* suffix : {"-wal", "-shm", ""}) {
        fs::remove(fs::path(file) += suffix);
    }
}

}  // namespace

std::string default_class_url() {
    return "sqlite:" + (state_folder() / "class.db").string();
}

void create_class_file(const fs::path& file, const std::function<void(Database&)>& fill) {
    if (fs::exists(file)) {
        return;
    }
    const std::string action = "make " + file.string();
    const Descriptor folder(
        checked(::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), action));
    checked(::flock(folder.get(), LOCK_EX), action);
    if (fs::exists(file)) {
        return;
    }
    const fs::path unfinished = file.string() + "-new";
    remove_with_log(unfinished);
    write_file(unfinished, "", 0600);
    {
        Database database(unfinished, FileKind::essential);
        fill(database);
        // Closing would do this too, but would not say if it failed.
        database.read("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    // The log of a file that was moved away must not be applied to this one.
    remove_with_log(file);
    fs::rename(unfinished, file);
    checked(::fsync(folder.get()), action);
}

void check_class_file(Database& database) {
    if (fs::file_size(database.file()) < smallest_sqlite_file) {
        throw DamagedData(fmt::format("{} is damaged: it is empty or cut short", database.name()));
    }
    if (database.read("PRAGMA integrity_check(1)").at(0).text(0) != "ok") {
        throw DamagedData(database.name() + " is damaged");
    }
    if (database.read("SELECT 1 FROM sqlite_master WHERE name = 'lookback_version'").empty()) {
        throw DamagedData(fmt::format("{} is damaged: it holds no class", database.name()));
    }
}

}  // namespace lookback
