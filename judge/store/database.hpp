#pragma once

#include <array>
#include <atomic>
#include <concepts>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

#include "judge/store/connection.hpp"
#include "judge/store/notifier.hpp"

namespace lookback {

class Transaction {
public:
    SqlRows run(std::string_view sql, SqlValues values = {}) {
        has_reached_database_ = true;
        return connection_.run(sql, values);
    }
    void post(std::string_view sql, SqlValues values = {}) { connection_.post(sql, values); }
    void run_script(std::string_view sql) { connection_.run_script(sql); }

    // Notifies those who wait for the event, here and in other processes, after the commit.
    void announce(Event event) { events_.insert(event); }

private:
    friend class Database;
    explicit Transaction(Connection& connection) : connection_(connection) {}

    Connection& connection_;
    std::set<Event> events_;
    bool has_reached_database_ = false;
};

// One database, for any number of threads. It replaces the connections that it loses. After a
// timeout, one thread at a time tries the server and the others fail at once, so that requests do
// not queue up behind a frozen one.
class Database {
public:
    // postgresql://…, postgres://… or sqlite:FILE. Throws InputError for anything else.
    explicit Database(const std::string& url);
    Database(const std::filesystem::path& file, FileKind kind);

    bool is_file() const { return !file_.empty(); }
    const std::filesystem::path& file() const { return file_; }
    // For messages.
    std::string name() const { return is_file() ? file_.string() : "the database"; }

    SqlRows read(std::string_view sql, SqlValues values = {});

    // Commits what `body` does, or none of it, and gives what `body` returns. `body` runs again if
    // the connection had gone stale. If the commit itself is cut off, this throws though it may
    // have succeeded.
    template <std::invocable<Transaction&> Body>
    auto write(const Body& body, Durability durability = Durability::durable) {
        using Value = std::invoke_result_t<Body, Transaction&>;
        if constexpr (std::is_void_v<Value>) {
            transact(body, durability);
        } else {
            Value value{};
            transact([&](Transaction& transaction) { value = body(transaction); }, durability);
            return value;
        }
    }

    // A transaction of one statement.
    SqlRows write(std::string_view sql, SqlValues values,
                  Durability durability = Durability::durable);

    Notifier& notifier(Event event) { return notifiers_.at(static_cast<std::size_t>(event)); }
    // From now on, what other processes announce reaches the notifiers too.
    void start_listening();

    // A connection outside the pool.
    std::unique_ptr<Connection> connect() const;

private:
    static constexpr std::size_t pool_size = 6;

    void transact(const std::function<void(Transaction&)>& body, Durability durability);
    std::unique_ptr<Connection> borrow();
    void give_back(std::unique_ptr<Connection> connection);
    void use_or_reconnect(std::unique_ptr<Connection>& connection,
                          const std::function<void(Connection&)>& use, const bool& may_repeat);
    void with_connection(const std::function<void(Connection&)>& use, const bool& may_repeat);

    std::string url_;
    std::filesystem::path file_;
    FileKind kind_ = FileKind::essential;

    // SQLite has one writer at a time, and would have the others sleep and try again.
    std::mutex file_writer_;
    std::mutex pool_mutex_;
    std::condition_variable returned_;
    // The connections that nobody is using. Each is null until it is first needed.
    std::vector<std::unique_ptr<Connection>> idle_{pool_size};

    std::atomic<bool> timed_out_ = false;  // the last attempt did
    std::mutex retrying_;

    std::array<Notifier, 2> notifiers_;
    std::once_flag listening_;
    std::jthread listener_;
};

// Whether the URL names a PostgreSQL server, whose work is by default left to `lookback worker`.
bool names_postgresql(std::string_view url);

// For matching a list in SQL, as `$1 LIKE '%,' || item || ',%'`. Items hold no comma, % or _.
std::string as_sql_list(const std::vector<std::string>& items);

}  // namespace lookback
