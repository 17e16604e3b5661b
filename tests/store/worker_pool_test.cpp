#include <atomic>
#include <future>
#include <list>

#include "judge/store/done_watcher.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using namespace std::chrono_literals;

Result echo(const Job& /*job*/, const Work& work) {
    Result result = scored(100);
    result.message = work.source.main.contents;
    return result;
}

TEST_P(Contract, SeveralWorkersGradeEachJobOnce) {
    std::atomic<int> gradings = 0;
    std::list<Database> databases;
    std::list<WorkerPool> workers;
    while (workers.size() < 3) {
        workers.emplace_back(databases.emplace_back(url), PoolOptions{.threads = 3},
                             [&](const Job& job, const Work& work) {
                                 ++gradings;
                                 return echo(job, work);
                             });
    }
    std::vector<SubmissionId> ids;
    while (ids.size() < 100) {
        ids.push_back(
            add(ids.size() % 2 == 0 ? ada : bob, python_work(std::to_string(ids.size()))));
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        EXPECT_EQ(await_result(ids[index]).message, std::to_string(index));
    }
    EXPECT_EQ(gradings, 100);
}

TEST_P(Contract, AVanishedWorkersJobIsTakenLongBeforeItsLeaseEnds) {
    const SubmissionId living = add(ada);
    const SubmissionId orphan = add(bob);
    const auto presence = database.connect();
    presence->hold_presence_lock(41);
    claim(41, 1h);
    claim(42, 1h);

    const WorkerPool pool(database, {}, echo);
    EXPECT_EQ(await_result(orphan).verdict, Verdict::AC);
    EXPECT_EQ(stage_of(living), Stage::running);
}

TEST_P(Contract, ALongJobKeepsItsLease) {
    std::promise<void> go_on;
    const WorkerPool pool(database, {.lease = 1h}, [&](const Job& job, const Work& work) {
        go_on.get_future().wait();
        return echo(job, work);
    });
    const SubmissionId id = add(ada);
    const auto lease_end = [&] {
        return database.read("SELECT COALESCE(lease_end, 0) FROM jobs").at(0).integer(0);
    };
    EXPECT_TRUE(eventually([&] { return lease_end() > 0; }));
    const std::int64_t first = lease_end();
    EXPECT_TRUE(eventually([&] { return lease_end() > first; }));
    go_on.set_value();
    EXPECT_EQ(await_result(id).verdict, Verdict::AC);
}

TEST_P(Contract, AJobThatHasLostWorkersIsGradedAlone) {
    for (int count = 0; count < 12; ++count) {
        add(teacher);
    }
    change("UPDATE jobs SET losses = 2 WHERE submission % 4 = 2");
    std::atomic<int> running = 0;
    std::atomic<int> graded_alone = 0;
    const WorkerPool pool(database, {.threads = 4}, [&](const Job& job, const Work& work) {
        const bool began_alone = ++running == 1;
        std::this_thread::sleep_for(20ms);
        const bool ended_alone = --running == 0;
        graded_alone += job.losses > 0 && began_alone && ended_alone ? 1 : 0;
        return echo(job, work);
    });
    ASSERT_TRUE(eventually([&] { return database.read("SELECT 1 FROM jobs").empty(); }));
    EXPECT_EQ(graded_alone, 3);
}

TEST_P(Contract, AJudgeErrorIsTriedAgainBeforeItIsFinal) {
    const SubmissionId passing = add(ada, python_work("passing"));
    const SubmissionId lasting = add(bob, python_work("lasting"));
    const WorkerPool pool(database, {.threads = 2}, [](const Job& job, const Work& work) {
        if (job.attempt == 1 || work.source.main.contents == "lasting") {
            throw JudgeFault("out of descriptors");
        }
        return scored(100);
    });
    EXPECT_EQ(await_result(passing).score, 100);
    EXPECT_EQ(await_result(lasting).message, "out of descriptors");
}

TEST_P(Contract, WaitersAreToldOnceOfAResultFromElsewhere) {
    const SubmissionId early = add_graded(ada, scored(0));
    const SubmissionId id = add(ada);
    const SubmissionId never = add(ada);
    std::array<std::atomic<int>, 4> calls{};
    {
        Database servers(url);
        DoneWatcher watcher(servers);
        watcher.when_done(id, 1h, [&] { ++calls[0]; });
        watcher.when_done(never, 1h, [&] { ++calls[1]; });
        watcher.when_done(early, 1h, [&] { ++calls[2]; });
        watcher.when_done(never, 1ms, [&] { ++calls[3]; });
        ASSERT_TRUE(eventually([&] { return calls[2] + calls[3] == 2; }));
        EXPECT_EQ(calls[0], 0);
        queue.finish(claim().value(), scored(100));
        ASSERT_TRUE(eventually([&] { return calls[0] == 1; }));
        EXPECT_EQ(calls[1], 0);
    }
    EXPECT_THAT(std::vector<int>(calls.begin(), calls.end()), ::testing::Each(1));
}

}  // namespace
}  // namespace lookback::testing
