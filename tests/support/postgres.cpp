#include "tests/support/postgres.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <pwd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "judge/support/crypto.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "tests/support/background.hpp"

namespace lookback::testing {
namespace {

// Debian keeps the server's programs off PATH, in a folder for each version.
fs::path postgres_programs() {
    fs::path newest;
    std::error_code ignored;
    for (const auto& version : fs::directory_iterator("/usr/lib/postgresql", ignored)) {
        if (fs::exists(version.path() / "bin/initdb")) {
            newest = std::max(newest, version.path() / "bin");
        }
    }
    if (newest.empty()) {
        throw JudgeFault("these tests need PostgreSQL's server; install the package postgresql");
    }
    return newest;
}

// PostgreSQL refuses to run as root.
const passwd* stand_in_for_root() {
    return ::geteuid() == 0 ? ::getpwnam("nobody") : nullptr;
}

void hand_to_stand_in(const fs::path& folder) {
    if (const passwd* user = stand_in_for_root()) {
        checked(::lchown(folder.c_str(), user->pw_uid, user->pw_gid), "hand over a folder");
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            checked(::lchown(entry.path().c_str(), user->pw_uid, user->pw_gid), "hand over a file");
        }
    }
}

}  // namespace

Postgres::Postgres(bool sync_to_disk) : sync_to_disk_(sync_to_disk) {
    // TMPDIR may be closed to the server's user, or too long for a socket.
    std::string name = "/tmp/lookback-postgres-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        throw_system_fault("make a folder for PostgreSQL");
    }
    folder_ = name;
    try {
        make_data_folder();
        start();
    } catch (...) {
        crash();
        fs::remove_all(folder_);
        throw;
    }
}

Postgres::~Postgres() {
    crash();
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Postgres::url(const std::string& user) const {
    return fmt::format("postgresql://{}@/postgres?host={}&port=5432", user, folder_.string());
}

Command Postgres::as_owner(const std::string& program,
                           const std::vector<std::string>& arguments) const {
    Command command{{find_programs("setpriv").at(0), "--pdeathsig=QUIT"}};
    if (const passwd* user = stand_in_for_root()) {
        command.arguments.insert(command.arguments.end(),
                                 {fmt::format("--reuid={}", user->pw_uid),
                                  fmt::format("--regid={}", user->pw_gid), "--clear-groups"});
    }
    command.arguments.insert(command.arguments.end(),
                             {postgres_programs() / program, "-D", folder_ / "data"});
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
}

// initdb takes a second, so its work is kept and copied.
void Postgres::make_data_folder() const {
    const fs::path data = folder_ / "data";
    const fs::path pristine = fs::path(LOOKBACK_TEST_CACHE) /
                              ("postgres-" + postgres_programs().parent_path().filename().string());
    if (fs::exists(pristine)) {
        fs::copy(pristine, data, fs::copy_options::recursive);
        hand_to_stand_in(folder_);
        return;
    }
    hand_to_stand_in(folder_);
    const Captured made =
        capture(as_owner("initdb", {"--username=lookback", "--auth=trust", "--encoding=UTF8",
                                    "--no-locale", "--no-sync", "--wal-segsize=1"}));
    if (made.status != 0) {
        throw JudgeFault("initdb failed: " + made.errors);
    }
    write_file(data / "pg_hba.conf", "local all lookback trust\nlocal all all password\n");
    const fs::path draft = pristine.string() + "." + random_token();
    fs::create_directories(pristine.parent_path());
    fs::copy(data, draft, fs::copy_options::recursive);
    std::error_code lost_the_race;
    fs::rename(draft, pristine, lost_the_race);
    fs::remove_all(draft);
}

void Postgres::start() {
    const fs::path log = folder_ / "log";
    const Descriptor output(
        checked(::open(log.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600),
                "open PostgreSQL's log"));
    server_ = spawn(as_owner("postgres", {"-k", folder_, "-p", "5432", "-c",
                                          "listen_addresses=", "-c", "shared_buffers=32MB", "-c",
                                          sync_to_disk_ ? "fsync=on" : "fsync=off"}),
                    {output.get(), output.get(), output.get()});
    while (read_file(log).find("ready to accept connections") == std::string::npos) {
        if (::waitpid(server_, nullptr, WNOHANG) != 0) {
            server_ = 0;
            throw JudgeFault("PostgreSQL did not start: " + read_file(log));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

// The server stops first, so that it starts no more children and reaps none.
void Postgres::freeze() {
    ::kill(server_, SIGSTOP);
    ::waitpid(server_, nullptr, WUNTRACED);
    frozen_ = descendants_of(server_);
    frozen_.push_back(server_);
    for (const pid_t process : frozen_) {
        ::kill(process, SIGSTOP);
    }
}

void Postgres::thaw() {
    for (const pid_t process : std::exchange(frozen_, {})) {
        ::kill(process, SIGCONT);
    }
}

void Postgres::crash() {
    thaw();
    if (server_ != 0) {
        ::kill(server_, SIGQUIT);
        wait_for(std::exchange(server_, 0));
    }
}

}  // namespace lookback::testing
