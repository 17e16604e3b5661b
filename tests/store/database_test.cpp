#include <future>

#include "judge/store/records.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

void open_class_at(const std::string& url) {
    Database database(url);
    prepare_class_tables(database);
}

TEST_P(Contract, ALaterReleasesDatabaseIsRefusedAndLeftAlone) {
    change("UPDATE lookback_version SET version = 1000");
    EXPECT_THAT([&] { open_class_at(url); }, ThrowsMessage<JudgeFault>(HasSubstr("upgrade")));
    EXPECT_EQ(database.read("SELECT version FROM lookback_version").at(0).integer(0), 1000);
}

TEST_P(Contract, SeveralProcessesCanMakeTheTablesAtOnce) {
    if (postgres) {
        change("DROP SCHEMA lookback CASCADE");
    } else {
        url += ".new";
    }
    std::vector<std::future<void>> openings;
    while (openings.size() < 6) {
        openings.push_back(std::async(std::launch::async, open_class_at, url));
    }
    for (auto& opening : openings) {
        EXPECT_NO_THROW(opening.get());
    }
}

TEST(Sqlite, ADamagedClassIsRefusedAndLeftAlone) {
    const Workspace workspace;
    const std::string url = "sqlite:" + (workspace.root() / "class.db").string();
    open_class_at(url);
    EXPECT_EQ(fs::status(workspace.root() / "class.db").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    const std::string whole = workspace.read("class.db");
    for (const std::string& damaged :
         {std::string("not a database, but somebody's notes"), whole.substr(0, whole.size() / 2),
          whole.substr(0, 0), whole.substr(0, 1), whole.substr(0, 100), whole.substr(0, 4096),
          std::string(whole).replace(3 * 4096, 4096, 4096, '\x55')}) {
        workspace.write("class.db", damaged);
        EXPECT_THAT([&] { open_class_at(url); },
                    ThrowsMessage<JudgeFault>(AllOf(HasSubstr("class.db"), HasSubstr("backup"))));
        EXPECT_TRUE(workspace.read("class.db") == damaged);
    }
}

TEST(Postgresql, NoMessageHoldsThePassword) {
    Postgres postgres;
    const auto refusal_of = [](const std::string& url) -> std::string {
        try {
            open_class_at(url);
            return "opened";
        } catch (const std::exception& error) {
            EXPECT_THAT(error.what(), Not(HasSubstr("sesame")));
            return error.what();
        }
    };
    EXPECT_THAT(refusal_of(postgres.url("guest:sesame")), HasSubstr("authentication failed"));
    EXPECT_THAT(refusal_of(postgres.url("guest:sesame%zz")), HasSubstr("malformed"));
    EXPECT_THAT(refusal_of(postgres.url("guest:open@sesame")), HasSubstr("%40"));
    EXPECT_THAT(refusal_of(postgres.url("guest:sesame/sesame")), HasSubstr("%2F"));
    EXPECT_THAT(refusal_of(postgres.url() + "&password=open&sesame"), HasSubstr("malformed"));
    EXPECT_THAT(refusal_of("my" + postgres.url("guest:sesame")), HasSubstr("postgresql://"));
    postgres.crash();
    EXPECT_THAT(refusal_of(postgres.url("guest:sesame")), HasSubstr("cannot reach"));
}

TEST(Postgresql, TheOwnerOfADatabaseNeedsNoOtherRight) {
    const Postgres postgres;
    const auto administrator = Database(postgres.url()).connect();
    administrator->run_script(
        "CREATE ROLE judge LOGIN PASSWORD 'p@ss/word'; ALTER DATABASE postgres OWNER TO judge;"
        "ALTER ROLE judge SET synchronous_commit = off");
    Database database(postgres.url("judge:p%40ss%2Fword"));
    prepare_class_tables(database);
    EXPECT_EQ(database.read("SHOW synchronous_commit").at(0).text(0), "on");
}

TEST(Postgresql, ConnectionsAndNotificationsComeBackAfterACrash) {
    Postgres postgres;
    Database listening(postgres.url());
    Database announcing(postgres.url());
    listening.start_listening();
    const auto is_heard = [&] {
        const auto before = listening.notifier(Event::job_queued).count();
        return eventually([&] {
            announcing.write([](Transaction& sql) { sql.announce(Event::job_queued); });
            return listening.notifier(Event::job_queued).count() > before;
        });
    };
    EXPECT_TRUE(is_heard());
    postgres.crash();
    EXPECT_THROW(listening.read("SELECT 1"), ConnectionLost);
    postgres.start();
    EXPECT_TRUE(is_heard());
    EXPECT_EQ(listening.notifier(Event::job_done).count(), 0U);
}

}  // namespace
}  // namespace lookback::testing
