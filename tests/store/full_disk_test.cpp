#include <sys/resource.h>

#include <csignal>
#include <cstdlib>

#include "judge/store/kept_results.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

// While it lasts, this process cannot make a file larger than `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

TEST(Sqlite, AFullDiskRefusesNewWorkAndLosesNone) {
    const Workspace workspace;
    Database database(workspace.root() / "class.db", FileKind::essential);
    prepare_class_tables(database);
    const PersonId person = People(database, "key").teacher().person.id;
    Submissions submissions(database, suite_in_name());
    const Work work = python_work(std::string(20'000, 'x'));
    std::size_t accepted = 0;
    const auto fill = [&] {
        const FullDisk full(1 << 20);
        for (; accepted < 1000; ++accepted) {
            submissions.add({person, "first", work}, 2000);
        }
    };
    EXPECT_THAT(fill, ::testing::ThrowsMessage<JudgeFault>(::testing::HasSubstr("class.db")));
    EXPECT_GT(accepted, 0U);

    EXPECT_TRUE(submissions.add({person, "first", work}, 2000));
    prepare_class_tables(database);
    const std::vector<SubmissionSummary> history = submissions.of_person("first", person);
    EXPECT_EQ(history.size(), accepted + 1);
    for (const SubmissionSummary& summary : history) {
        EXPECT_TRUE(submissions.work(summary.id).source == work.source);
    }
}

TEST(ResultCache, StopsKeepingOnAFullDiskAndLosesNothing) {
    const Workspace workspace;
    ::setenv("XDG_STATE_HOME", workspace.root().c_str(), 1);
    ResultCache().keep("early", scored(70));
    for (const rlim_t room : {0, 5000, 40'000}) {
        const FullDisk full(room);
        ResultCache cache;
        for (int count = 0; count < 100; ++count) {
            cache.keep(std::to_string(count), scored(count));
        }
    }
    ResultCache cache;
    EXPECT_EQ(cache.find("early").value().score, 70);
    EXPECT_EQ(cache.find("0").value().score, 0);
    EXPECT_FALSE(cache.find("99"));
}

}  // namespace
}  // namespace lookback::testing
