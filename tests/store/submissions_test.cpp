#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <thread>

#include "judge/support/crypto.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

TEST_P(Contract, WorkAndResultsComeBackByteForByte) {
    const Work work{Mode::run,
                    {Language::cpp,
                     {"d\xe9j\xe0.cpp", std::string("a\0b\xff\\x00\r\n", 10)},
                     {{"empty.h", ""}, {"big.h", std::string(max_source_bytes, 'x')}}},
                    {{{{"query", {{2}, {0.1, -1e-300}}}, {"keys", {{1, 2}, {1000, 1.0 / 3}}}}}}};
    const SubmissionId id = add(ada, work);
    EXPECT_EQ(stage_of(id), Stage::queued);
    const Job job = claim().value();
    EXPECT_EQ(stage_of(id), Stage::running);
    EXPECT_TRUE(submissions.results({&id, 1}).empty());

    Result result = scored(60, "overflow");
    result.counterexample = Trial{.input = {{{"query", {{1}, {1}}}, {"keys", {{1, 1}, {710}}}}},
                                  .expected = list_output({1}),
                                  .got = list_output({NAN})};
    ASSERT_TRUE(queue.finish(job, result));

    const SubmissionSummary summary = submissions.summary(id).value();
    const Work stored = submissions.work(id);
    EXPECT_EQ(summary.person, ada);
    EXPECT_EQ(summary.stage, Stage::done);
    EXPECT_EQ(summary.mistakes.at(0).id, "overflow");
    EXPECT_NEAR(summary.submitted_at / 1000.0, std::time(nullptr), 600);
    EXPECT_EQ(stored.mode, Mode::run);
    EXPECT_TRUE(stored.source == work.source);
    EXPECT_TRUE(stored.inputs == work.inputs);
    EXPECT_TRUE(std::isnan(await_result(id).counterexample.value().got.numbers.at(0)));
    EXPECT_FALSE(submissions.summary(id + 1));
}

TEST_P(Contract, AHomeworkWithAMistakeInEachOfManyPartsGetsItsResult) {
    std::vector<PartResult> parts;
    while (parts.size() < 200) {
        parts.push_back({random_token(), 1, scored(20, random_token())});
    }
    const SubmissionId id = add_graded(ada, combine_parts(parts));

    const SubmissionSummary summary = submissions.summary(id).value();
    EXPECT_EQ(summary.score, 20);
    EXPECT_EQ(summary.mistakes.at(0).part, parts.front().name);
    EXPECT_EQ(await_result(id).parts.at(199).result.diagnosis.value().id,
              parts.back().result.diagnosis.value().id);
}

TEST_P(Contract, TheBoundOnPendingWorkHoldsAcrossServers) {
    std::atomic<int> accepted = 0;
    {
        std::vector<std::jthread> servers;
        while (servers.size() < 6) {
            servers.emplace_back([&] {
                Database own(url);
                for (int tries = 0; tries < 10; ++tries) {
                    accepted += Submissions(own, suite_in_name())
                                        .add({ada, "first", python_work("pass")}, 25)
                                    ? 1
                                    : 0;
                }
            });
        }
    }
    EXPECT_EQ(accepted, 25);
    EXPECT_EQ(submissions.of_person("first", ada).size(), 25U);
    EXPECT_TRUE(submissions.add({bob, "first", python_work("pass")}, 25));

    const Job job = claim().value();
    EXPECT_FALSE(submissions.add({ada, "first", python_work("pass")}, 25));
    queue.finish(job, scored(0));
    EXPECT_TRUE(submissions.add({ada, "first", python_work("pass")}, 25));
}

TEST_P(Contract, AScoreKeepsItsTwoDecimals) {
    for (const double score : {0.01, 0.29, 57.14, 99.99}) {
        EXPECT_EQ(submissions.summary(add_graded(ada, scored(score))).value().score, score);
    }
}

TEST_P(Contract, ARepeatedRequestIsStoredOnce) {
    const NewSubmission adas{ada, "first", python_work("pass"), "request-1"};
    const SubmissionId id = submissions.add(adas, 1).value();
    EXPECT_EQ(submissions.add(adas, 1), id);
    EXPECT_NE(submissions.add({bob, "first", python_work("pass"), "request-1"}, 1).value(), id);
    EXPECT_THAT(submissions.of_person("first", ada),
                ElementsAre(Field(&SubmissionSummary::request_id, "request-1")));
    EXPECT_TRUE(submissions.of_everybody("second").empty());
}

TEST_P(Contract, ARegradeKeepsTheOldResultUntilItHasANewOne) {
    const std::vector ids{add_graded(ada, scored(60))};
    EXPECT_FALSE(submissions.summary(ids[0]).value().outdated);
    change("UPDATE submissions SET tests = 'earlier'");
    EXPECT_TRUE(submissions.summary(ids[0]).value().outdated);

    EXPECT_EQ(submissions.regrade("first", ids), 1U);
    EXPECT_EQ(submissions.regrade("first", ids), 0U);
    const Job job = claim().value();
    EXPECT_EQ(submissions.summary(ids[0]).value().score, 60);
    EXPECT_TRUE(submissions.add({ada, "first", python_work("pass")}, 1));

    queue.finish(job, scored(100));
    EXPECT_EQ(submissions.summary(ids[0]).value().score, 100);
    EXPECT_FALSE(submissions.summary(ids[0]).value().outdated);
}

TEST_P(Contract, ARegradeThatEndsInAJudgeErrorKeepsTheScore) {
    const std::vector ids{add_graded(ada, scored(100))};
    change("UPDATE submissions SET tests = 'earlier'");
    submissions.regrade("first", ids);
    ASSERT_TRUE(queue.finish(claim().value(), judge_error("no compiler")));

    const SubmissionSummary summary = submissions.summary(ids[0]).value();
    EXPECT_EQ(summary.score, 100);
    EXPECT_TRUE(summary.outdated);
    EXPECT_FALSE(summary.has_job);
}

TEST_P(Contract, NewWorkGoesAheadOfARegradeThatHasWaitedForAnHour) {
    submissions.regrade("first", std::vector{add_graded(ada, scored(60))});
    change("UPDATE jobs SET turn = turn - 3600000");
    const SubmissionId fresh = add(bob);
    EXPECT_EQ(claim().value().submission, fresh);
}

TEST_P(Contract, AChangedOutcomeIsAJudgeErrorForThatSubmissionAlone) {
    const SubmissionId bobs = add_graded(bob, scored(70));
    for (const char* damage : {"score = 10", "score = NULL", "verdict = 'AC'", "verdict = 'what'",
                               "verdict = NULL", "diagnosis = 'other'", "language = 'what'",
                               "mode = 'run'", "submitted_at = submitted_at - 1"}) {
        const SubmissionId id = add_graded(ada, scored(60, "overflow"));
        change(fmt::format("UPDATE submissions SET {} WHERE id = {}", damage, id));
        const auto everybody = submissions.of_everybody("first");
        EXPECT_EQ(everybody.at(ada).back().verdict, Verdict::JE) << damage;
        EXPECT_EQ(everybody.at(ada).back().score, std::nullopt) << damage;
        EXPECT_EQ(everybody.at(ada).back().mode, Mode::submit) << damage;
        EXPECT_EQ(submissions.summary(bobs).value().score, 70);
    }
}

TEST_P(Contract, AChangedByteNeverBecomesAGrade) {
    const std::vector graded{add_graded(ada, scored(60)), add_graded(ada, scored(70))};
    change("UPDATE submissions SET result = replace(result, ':60', ':90')");
    EXPECT_THAT(submissions.results(graded), ElementsAre(::testing::Key(graded[1])));

    const SubmissionId queued = add(bob);
    change("UPDATE files SET contents = 'pasz'");
    const WorkerPool pool(database, {}, [](const Job&, const Work&) { return scored(0); });
    EXPECT_EQ(await_result(queued).verdict, Verdict::JE);
}

}  // namespace
}  // namespace lookback::testing
