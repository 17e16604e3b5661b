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

// Every later release must pass this with version_1.sql as it is.
TEST_P(Contract, AVersion1DatabaseOpensWhole) {
    if (postgres) {
        change("DROP SCHEMA lookback CASCADE");
    } else {
        url = "sqlite:" + workspace.write("old.db", "").string();
    }
    Database old(url);
    old.write([](Transaction& transaction) {
        transaction.run_script("{lock_schema}");
        transaction.run_script(read_file(source_path("tests/store/version_1.sql")));
    });
    prepare_class_tables(old);

    People old_people(old, "0123456789abcdef0123456789abcdef");
    const Person first = old_people.authenticate("da0399d631b2de64b13c4e11afc81846").value();
    EXPECT_EQ(first.name, "Student Öne");
    EXPECT_EQ(first.hints_shown, 2);
    EXPECT_EQ(first.walkthrough, Walkthrough::passed);
    EXPECT_EQ(old_people.student_links().at(0).token, "da0399d631b2de64b13c4e11afc81846");
    EXPECT_EQ(old_people.students().size(), 2U);

    Submissions old_submissions(old);
    const std::vector<SubmissionSummary> history = old_submissions.history(first.id, 10);
    ASSERT_EQ(history.size(), 2U);
    const Result wrong = old_submissions.find(history[1].id).value().result.value();
    EXPECT_EQ(wrong.diagnosis.value().id, "overflow");
    EXPECT_EQ(wrong.counterexample.value().input.arrays.at(1).array.numbers,
              std::vector<double>{710});
    const Graded best = old_submissions.grades().at(0);
    EXPECT_EQ(best.result.score, 100);
    EXPECT_EQ(std::get<Source>(best.submission.work).main.contents, "second try");

    const Job job = Queue(old).claim({1, std::chrono::hours(1), {Language::python}}).value();
    EXPECT_EQ(old_submissions.find(job.submission)
                  .value()
                  .work.inputs.at(0)
                  .arrays.at(0)
                  .array.numbers.at(0),
              0.5);
    const SqlRow suite = old.read("SELECT settings FROM suites WHERE id = $1", {job.suite}).at(0);
    EXPECT_EQ(settings_from_text(suite.text(0)).exercise->limits.cpu_seconds, 1.5);
    EXPECT_GT(old_submissions.add(first.id, python_work("new"), 1), job.submission);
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
