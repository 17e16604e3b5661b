#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <chrono>
#include <cstring>
#include <map>
#include <thread>

#include "judge/store/connection.hpp"
#include "judge/support/descriptor.hpp"

namespace lookback {
namespace {

constexpr std::chrono::milliseconds busy_timeout{30'000};

// A write transaction holds the whole file, so there are no rows to lock.
std::string in_sqlite_dialect(std::string_view sql) {
    return fmt::format(
        fmt::runtime(sql), fmt::arg("id", "INTEGER PRIMARY KEY AUTOINCREMENT"),
        fmt::arg("bytes", "BLOB"),
        fmt::arg("now", "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"),
        fmt::arg("greatest", "MAX"), fmt::arg("list_1", "(SELECT value FROM json_each($1))"),
        fmt::arg("lock", ""), fmt::arg("lock_free", ""), fmt::arg("lock_schema", "SELECT 1"),
        fmt::arg("tables", "sqlite_master"));
}

class SqliteConnection final : public Connection {
public:
    SqliteConnection(std::filesystem::path file, FileKind kind)
        : file_(std::move(file)), kind_(kind) {
        // SQLite would make it readable by all. open() and close() would drop this process's locks.
        if (kind == FileKind::disposable && ::mknod(file_.c_str(), S_IFREG | 0600, 0) != 0 &&
            errno != EEXIST) {
            throw_system_fault("make " + file_.string());
        }
        sqlite3* opened = nullptr;
        const int status = sqlite3_open_v2(file_.c_str(), &opened,
                                           SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
        handle_.reset(opened);
        check(status);
        sqlite3_busy_timeout(opened, static_cast<int>(busy_timeout.count()));
        run_script(kind == FileKind::disposable ? "PRAGMA synchronous = OFF"
                                                : "PRAGMA synchronous = FULL");
        use_write_ahead_log();
        run_script("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
    }

    SqlRows run(std::string_view sql, SqlValues values) override {
        const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> statement(prepared(sql),
                                                                                sqlite3_reset);
        // SQLite numbers $1, $2… in the order in which they first appear.
        for (int place = 1; place <= sqlite3_bind_parameter_count(statement.get()); ++place) {
            const int number = std::stoi(sqlite3_bind_parameter_name(statement.get(), place) + 1);
            check(bind(statement.get(), place, std::data(values)[number - 1]));
        }
        SqlRows rows;
        while (check(sqlite3_step(statement.get())) == SQLITE_ROW) {
            rows.push_back(current_row(statement.get()));
        }
        return rows;
    }

    void run_script(std::string_view sql) override {
        check(
            sqlite3_exec(handle_.get(), in_sqlite_dialect(sql).c_str(), nullptr, nullptr, nullptr));
    }

    void begin(Durability durability) override {
        if (kind_ == FileKind::essential && durability != durability_) {
            run_script(durability == Durability::durable ? "PRAGMA synchronous = FULL"
                                                         : "PRAGMA synchronous = NORMAL");
            durability_ = durability;
        }
        run("BEGIN IMMEDIATE", {});
    }

    void hold_presence_lock(std::int64_t worker) override {
        lock_byte(F_OFD_SETLK, F_RDLCK, worker);
    }

    bool is_presence_locked(std::int64_t worker) override {
        return lock_byte(F_OFD_GETLK, F_WRLCK, worker) != F_UNLCK;
    }

private:
    using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

    int check(int status) const {
        if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) {
            return status;
        }
        if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
            throw DamagedData(
                fmt::format("{} is damaged: {}", file_.string(), sqlite3_errstr(status)));
        }
        std::string reason = sqlite3_errmsg(handle_.get());
        const int cause = sqlite3_system_errno(handle_.get());
        if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && cause != 0) {
            reason += fmt::format(" ({})", std::strerror(cause));
        }
        throw JudgeFault(fmt::format("cannot use {}: {}", file_.string(), reason));
    }

    // When two processes change a new file's journal at once, one is refused without waiting.
    void use_write_ahead_log() {
        const auto deadline = std::chrono::steady_clock::now() + busy_timeout;
        const auto ask = [&] {
            return sqlite3_exec(handle_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr,
                                nullptr);
        };
        int status = ask();
        while (status == SQLITE_BUSY && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            status = ask();
        }
        check(status);
    }

    sqlite3_stmt* prepared(std::string_view sql) {
        auto found = statements_.find(sql);
        if (found == statements_.end()) {
            sqlite3_stmt* statement = nullptr;
            check(sqlite3_prepare_v2(handle_.get(), in_sqlite_dialect(sql).c_str(), -1, &statement,
                                     nullptr));
            found = statements_.emplace(sql, Statement(statement, sqlite3_finalize)).first;
        }
        return found->second.get();
    }

    static int bind(sqlite3_stmt* statement, int place, const SqlValue& given) {
        // A null pointer would bind NULL.
        const auto start = [](std::string_view view) { return view.empty() ? "" : view.data(); };
        if (const auto* number = std::get_if<std::int64_t>(&given.value)) {
            return sqlite3_bind_int64(statement, place, *number);
        }
        if (const auto* text = std::get_if<std::string_view>(&given.value)) {
            return sqlite3_bind_text64(statement, place, start(*text), text->size(), SQLITE_STATIC,
                                       SQLITE_UTF8);
        }
        if (const auto* blob = std::get_if<Bytes>(&given.value)) {
            return sqlite3_bind_blob64(statement, place, start(blob->bytes), blob->bytes.size(),
                                       SQLITE_STATIC);
        }
        return sqlite3_bind_null(statement, place);
    }

    static SqlRow current_row(sqlite3_stmt* statement) {
        SqlRow row;
        row.cells.resize(sqlite3_column_count(statement));
        for (int column = 0; column < std::ssize(row.cells); ++column) {
            const int type = sqlite3_column_type(statement, column);
            if (type == SQLITE_INTEGER) {
                row.cells[column] = std::int64_t{sqlite3_column_int64(statement, column)};
            } else if (type != SQLITE_NULL) {
                const auto* bytes =
                    static_cast<const char*>(sqlite3_column_blob(statement, column));
                row.cells[column] =
                    std::string(bytes, bytes + sqlite3_column_bytes(statement, column));
            }
        }
        return row;
    }

    // A presence lock is on one byte of an empty file beside the database.
    int lock_byte(int command, short type, std::int64_t byte) {
        const std::string path = file_.string() + "-workers";
        if (!lock_file_) {
            lock_file_ = Descriptor(
                checked(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), "open " + path));
        }
        struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
        checked(::fcntl(lock_file_.get(), command, &lock), "lock " + path);
        return lock.l_type;
    }

    std::filesystem::path file_;
    FileKind kind_;
    Durability durability_ = Durability::durable;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
    std::map<std::string, Statement, std::less<>> statements_;
    Descriptor lock_file_;
};

}  // namespace

std::unique_ptr<Connection> connect_to_sqlite(const std::filesystem::path& file, FileKind kind) {
    return std::make_unique<SqliteConnection>(file, kind);
}

}  // namespace lookback
