#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/support/errors.hpp"

// All that differs between SQLite and PostgreSQL. The store's SQL is written once, with $1, $2…
// for values, and these words for what the two spell differently:
//
//   {id}           a primary key that counts up and is never reused
//   {bytes}        the type of a column of bytes
//   {now}          the database's clock, in milliseconds since 1970
//   {greatest}     the function that gives the larger of two numbers
//   {list_1}       the whole numbers of the JSON list $1, for use after IN
//   {lock}         ends a SELECT: hold its rows until the transaction ends
//   {lock_free}    the same, but pass over rows that somebody else holds
//   {lock_schema}  a statement that waits for anybody else who is changing the tables
//   {tables}       a table with the `name` of each table
namespace lookback {

// Milliseconds since 1970.
using Timestamp = std::int64_t;

inline Timestamp to_timestamp(std::chrono::system_clock::time_point time) {
    return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

// By this machine's clock, which decides what is late. The queue goes by the database's.
inline Timestamp current_time() {
    return to_timestamp(std::chrono::system_clock::now());
}

struct ConnectionLost : JudgeFault {
    using JudgeFault::JudgeFault;
};

// The server gave no answer in time, as when it is frozen or the network drops everything.
struct ConnectionTimedOut : ConnectionLost {
    using ConnectionLost::ConnectionLost;
};

struct DamagedData : JudgeFault {
    using JudgeFault::JudgeFault;
};

// Any bytes, where a string is UTF-8 text.
struct Bytes {
    std::string_view bytes;
};

struct SqlValue {
    SqlValue() = default;  // NULL
    SqlValue(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
    SqlValue(std::convertible_to<std::string_view> auto const& text)
        : value(std::string_view(text)) {}
    SqlValue(Bytes bytes) : value(bytes) {}
    template <typename Value>
    SqlValue(const std::optional<Value>& maybe) {
        if (maybe) {
            value = SqlValue(*maybe).value;
        }
    }

    std::variant<std::monostate, std::int64_t, std::string_view, Bytes> value;
};

using SqlValues = std::initializer_list<SqlValue>;

// Reading a cell as the wrong type throws DamagedData.
struct SqlRow {
    bool is_null(std::size_t column) const { return cells.at(column).index() == 0; }
    std::int64_t integer(std::size_t column) const;
    std::optional<std::int64_t> integer_or_null(std::size_t column) const;
    const std::string& text(std::size_t column) const;
    std::optional<std::string> text_or_null(std::size_t column) const;

    std::vector<std::variant<std::monostate, std::int64_t, std::string>> cells;
};

using SqlRows = std::vector<SqlRow>;

// A power cut may undo the last `lazy` transactions, whole, but never a `durable` one.
enum class Durability { durable, lazy };

enum class Event { job_queued, job_done };

// For one thread at a time. Failures are JudgeFault.
class Connection {
public:
    virtual ~Connection() = default;

    // One statement, which is prepared once for each text.
    virtual SqlRows run(std::string_view sql, SqlValues values) = 0;
    // Within a transaction, for a statement whose rows nobody needs. It may wait to travel with
    // the next `run`, which then throws if it failed.
    virtual void post(std::string_view sql, SqlValues values) { run(sql, values); }
    // Several statements, which may take minutes: for changing the tables.
    virtual void run_script(std::string_view sql) = 0;
    virtual void begin(Durability durability) = 0;

    // Then tells other processes of the events, if the database can.
    virtual void commit(const std::set<Event>& /*events*/) { run("COMMIT", {}); }
    // Passes on what others announce until told to stop.
    virtual void listen(const std::stop_token& /*stop*/,
                        const std::function<void(Event)>& /*heard*/) {}

    // A presence lock lasts as long as its connection, so others can tell that its worker is gone.
    virtual void hold_presence_lock(std::int64_t worker) = 0;
    virtual bool is_presence_locked(std::int64_t worker) = 0;
};

// A disposable file is made when it is missing, and never synced to disk, so a power cut may
// damage it. An essential one must exist, so that a lost class is never taken for an empty one.
enum class FileKind { essential, disposable };

std::unique_ptr<Connection> connect_to_sqlite(const std::filesystem::path& file, FileKind kind);

// Throws InputError for a malformed URL. No message holds the password.
std::unique_ptr<Connection> connect_to_postgresql(const std::string& url);

}  // namespace lookback
