#include "judge/store/database.hpp"

namespace lookback {

bool names_postgresql(std::string_view url) {
    return url.starts_with("postgresql://") || url.starts_with("postgres://");
}

Database::Database(const std::string& url) {
    constexpr std::string_view sqlite = "sqlite:";
    if (names_postgresql(url)) {
        url_ = url;
    } else if (url.starts_with(sqlite) && url.size() > sqlite.size()) {
        file_ = std::filesystem::absolute(url.substr(sqlite.size())).lexically_normal();
    } else {
        throw InputError(
            "the database must be given as postgresql://USER@HOST/NAME or sqlite:FILE");
    }
}

Database::Database(const std::filesystem::path& file, FileKind kind)
    : file_(std::filesystem::absolute(file)), kind_(kind) {}

std::unique_ptr<Connection> Database::connect() const {
    return is_file() ? connect_to_sqlite(file_, kind_) : connect_to_postgresql(url_);
}

std::unique_ptr<Connection> Database::borrow() {
    std::unique_lock lock(pool_mutex_);
    returned_.wait(lock, [&] { return !idle_.empty(); });
    auto connection = std::move(idle_.back());
    idle_.pop_back();
    return connection;
}

void Database::give_back(std::unique_ptr<Connection> connection) {
    const std::lock_guard lock(pool_mutex_);
    idle_.push_back(std::move(connection));
    returned_.notify_one();
}

void Database::use_or_reconnect(std::unique_ptr<Connection>& connection,
                                const std::function<void(Connection&)>& use,
                                const bool& may_repeat) {
    if (connection) {
        try {
            use(*connection);
            return;
        } catch (const ConnectionTimedOut&) {
            throw;
        } catch (const ConnectionLost&) {
            if (!may_repeat) {
                throw;
            }
        }
    }
    connection = connect();
    use(*connection);
}

void Database::with_connection(const std::function<void(Connection&)>& use,
                               const bool& may_repeat) {
    std::unique_ptr<Connection> connection = borrow();
    std::unique_lock retrying(retrying_, std::defer_lock);
    if (timed_out_ && !retrying.try_lock()) {
        give_back(std::move(connection));
        throw ConnectionTimedOut("cannot reach the database: it does not answer");
    }
    // Closing a connection also rolls its transaction back.
    const auto discard = [&](bool timed_out) {
        timed_out_ = timed_out;
        connection.reset();
        give_back(nullptr);
    };
    try {
        use_or_reconnect(connection, use, may_repeat);
    } catch (const ConnectionTimedOut&) {
        discard(true);
        throw;
    } catch (...) {
        discard(false);
        throw;
    }
    timed_out_ = false;
    give_back(std::move(connection));
}

SqlRows Database::read(std::string_view sql, SqlValues values) {
    SqlRows rows;
    with_connection([&](Connection& connection) { rows = connection.run(sql, values); }, true);
    return rows;
}

SqlRows Database::write(std::string_view sql, SqlValues values, Durability durability) {
    return write([&](Transaction& transaction) { return transaction.run(sql, values); },
                 durability);
}

void Database::transact(const std::function<void(Transaction&)>& body, Durability durability) {
    std::unique_lock turn(file_writer_, std::defer_lock);
    if (is_file()) {
        turn.lock();
    }
    bool may_repeat = true;
    with_connection(
        [&](Connection& connection) {
            Transaction transaction(connection);
            connection.begin(durability);
            body(transaction);
            // A stale connection must show before the commit, while it is safe to start again.
            if (!transaction.has_reached_database_) {
                connection.run("SELECT 1", {});
            }
            may_repeat = false;
            connection.commit(transaction.events_);
            for (const Event event : transaction.events_) {
                notifier(event).notify();
            }
        },
        may_repeat);
}

void Database::start_listening() {
    if (is_file()) {
        return;
    }
    std::call_once(listening_, [this] {
        listener_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                try {
                    connect()->listen(stop, [this](Event event) { notifier(event).notify(); });
                } catch (const std::exception&) {
                    // Whoever waits polls meanwhile, and reports the outage.
                    sleep_one_interval(stop);
                }
            }
        });
    });
}

std::string as_sql_list(const std::vector<std::string>& items) {
    std::string list = ",";
    for (const std::string& item : items) {
        list.append(item).push_back(',');
    }
    return list;
}

}  // namespace lookback
