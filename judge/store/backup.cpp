#include "judge/store/backup.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "judge/store/class_file.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/files.hpp"
#include "judge/support/new_folder.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr mode_t private_file = 0600;

void sync_to_disk(const fs::path& path) {
    const std::string action = "write " + path.string();
    const Descriptor file(checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC), action));
    checked(::fsync(file.get()), action);
}

void require_class(Database& database) {
    if (database.is_file() ? !fs::exists(database.file())
                           : database.read("SELECT 1 FROM {tables}").empty()) {
        throw InputError(fmt::format("there is no class in {}; give the --database that serve uses",
                                     database.name()));
    }
    if (database.is_file()) {
        check_class_file(database);
    }
}

void dump_postgresql(const std::string& url, const fs::path& copy) {
    const auto programs = find_programs("pg_dump");
    if (programs.empty()) {
        throw JudgeFault("a backup of PostgreSQL needs pg_dump; install postgresql-client");
    }
    const Captured dumped = capture({{programs.front(), "--schema=lookback", "--no-owner",
                                      "--no-password", "--file", copy, "--dbname", url},
                                     current_environment(),
                                     fs::current_path()});
    if (dumped.status != 0) {
        throw JudgeFault(fmt::format("pg_dump failed: {}", trimmed(dumped.errors)));
    }
}

std::vector<std::string> copy_class(Database& database, const std::string& url,
                                    const fs::path& folder) {
    fs::permissions(folder, fs::perms::owner_all);
    std::vector<std::string> names{database.is_file() ? "class.db" : "class.sql"};
    const fs::path copy = folder / names.front();
    // Both writers keep the mode of an empty file that is there.
    write_file(copy, "", private_file);
    if (database.is_file()) {
        database.read("VACUUM INTO $1", {copy.string()});
    } else {
        dump_postgresql(url, copy);
    }
    sync_to_disk(copy);
    for (const char* name : {"seed", "link-key"}) {
        if (fs::exists(state_folder() / name)) {
            replace_file(folder / name, read_file(state_folder() / name), private_file);
            names.emplace_back(name);
        }
    }
    sync_to_disk(folder);
    return names;
}

}  // namespace

std::vector<std::string> back_up(const std::string& database_url, const fs::path& folder) {
    require_new_folder(folder);
    Database database(database_url);
    require_class(database);
    std::vector<std::string> names;
    make_new_folder(
        folder, [&](const fs::path& draft) { names = copy_class(database, database_url, draft); });
    // For a folder that was there. If it belongs to another user, the files are private anyway.
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, ignored);
    sync_to_disk(folder);
    sync_to_disk(folder_path(folder).parent_path());
    return names;
}

}  // namespace lookback
