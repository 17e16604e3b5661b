#include <atomic>
#include <thread>

#include "judge/store/kept_results.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using namespace std::chrono_literals;

TEST_P(Contract, OneStudentCannotStarveAnother) {
    const SubmissionId first = add(ada);
    const SubmissionId second = add(ada);
    for (int more = 0; more < 20; ++more) {
        add(ada);
    }
    // As if Ada's first job ran for so long that the turns of all her others have passed.
    change("UPDATE jobs SET turn = turn - 1000000");
    const Job running = claim().value();
    EXPECT_EQ(running.submission, first);
    EXPECT_FALSE(claim(2));

    const SubmissionId bobs = add(bob);
    change("UPDATE jobs SET turn = turn - 10");
    queue.finish(running, scored(0));
    EXPECT_EQ(claim().value().submission, bobs);
    EXPECT_EQ(claim().value().submission, second);
    EXPECT_FALSE(claim());
}

TEST_P(Contract, WorkersThatLookAtOnceTakeOneJobOfAStudent) {
    for (int count = 0; count < 4; ++count) {
        add(ada);
        add(teacher);
    }
    std::atomic<int> claimed = 0;
    {
        std::vector<std::jthread> workers;
        for (WorkerId worker = 1; worker <= 6; ++worker) {
            workers.emplace_back([&, worker] {
                while (claim(worker)) {
                    ++claimed;
                }
            });
        }
    }
    EXPECT_EQ(claimed, 1 + 4);
}

TEST_P(Contract, AJobThatNoWorkerTakesDoesNotHoldUpItsStudent) {
    add(ada, {Mode::submit, {Language::java}});
    const SubmissionId python = add(ada);
    EXPECT_EQ(queue.claim({1, 1h, {Language::python}}).value().submission, python);
}

TEST_P(Contract, AWorkerTakesOnlyItsLanguagesAndSuites) {
    const SubmissionId cpp = add(ada, {Mode::submit, {Language::cpp}});
    const SubmissionId script = add(bob, {Mode::submit, {Language::javascript}});
    EXPECT_FALSE(queue.claim({1, 1h, {Language::c, Language::java}}));
    EXPECT_FALSE(queue.claim({1, 1h, {Language::cpp}, {"other", "suite"}}));
    EXPECT_EQ(queue.claim({1, 1h, {Language::javascript}}).value().submission, script);
    const Job job = queue.claim({1, 1h, {Language::cpp}, {"other"}}).value();
    EXPECT_EQ(job.submission, cpp);
    EXPECT_EQ(job.suite, "suite");
}

TEST_P(Contract, AStaleWorkerIsFencedOff) {
    const SubmissionId id = add(ada);
    const Job stale = claim(1, 0ms).value();
    EXPECT_FALSE(claim(2));
    queue.reclaim_expired();
    // Even the same worker's earlier attempt is stale.
    const Job current = claim(1).value();
    EXPECT_EQ(current.attempt, stale.attempt + 1);

    EXPECT_FALSE(queue.finish(stale, scored(0)));
    queue.put_back(stale);
    EXPECT_EQ(stage_of(id), Stage::running);
    EXPECT_TRUE(queue.finish(current, scored(100)));
    EXPECT_FALSE(queue.finish(current, scored(0)));
    EXPECT_EQ(await_result(id).score, 100);
}

TEST_P(Contract, OnlyItsHolderRenewsALease) {
    const SubmissionId kept = add(ada);
    const SubmissionId lapsed = add(bob);
    claim(1, 0ms);
    claim(2, 0ms);
    queue.renew(1, {kept, lapsed}, 1h);
    queue.reclaim_expired();
    EXPECT_EQ(stage_of(kept), Stage::running);
    EXPECT_EQ(stage_of(lapsed), Stage::queued);
}

TEST_P(Contract, AJobThatKeepsLosingWorkersEndsAsJudgeError) {
    const SubmissionId id = add(ada);
    for (int loss = 0; loss < losses_to_give_up; ++loss) {
        queue.put_back(claim().value());
        EXPECT_EQ(claim(1, 0ms).value().losses, loss);
        queue.reclaim_expired();
    }
    EXPECT_FALSE(claim());
    EXPECT_EQ(await_result(id).verdict, Verdict::JE);
    EXPECT_EQ(await_result(id).score, std::nullopt);
}

TEST_P(Contract, AFailedTransactionLeavesNothing) {
    const SubmissionId id = add(ada);
    EXPECT_THROW(change("DELETE FROM jobs; SELECT * FROM no_such_table"), JudgeFault);
    EXPECT_EQ(claim().value().submission, id);
}

TEST_P(Contract, ResultsAreKeptButNeverJudgeErrors) {
    keep_result(database, "a", scored(40));
    keep_result(database, "a", scored(70));
    keep_result(database, "b", judge_error("out of disk"));
    EXPECT_EQ(find_kept_result(database, "a").value().score, 70);
    EXPECT_FALSE(find_kept_result(database, "b"));

    change("UPDATE results SET key = 'c'");
    EXPECT_FALSE(find_kept_result(database, "c"));
}

}  // namespace
}  // namespace lookback::testing
