#include <atomic>
#include <cmath>
#include <thread>

#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;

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
    EXPECT_FALSE(submissions.find(id).value().result);

    Result result = scored(60, "overflow");
    result.counterexample = Trial{.input = {{{"query", {{1}, {1}}}, {"keys", {{1, 1}, {710}}}}},
                                  .expected = {{1}, {1}},
                                  .got = {NAN}};
    ASSERT_TRUE(queue.finish(job, result));

    const StoredSubmission stored = submissions.find(id).value();
    EXPECT_EQ(stored.summary.person, ada);
    EXPECT_EQ(stored.summary.stage, Stage::done);
    EXPECT_EQ(stored.summary.diagnosis, "overflow");
    EXPECT_NEAR(stored.summary.submitted_at / 1000.0, std::time(nullptr), 600);
    EXPECT_EQ(stored.work.mode, Mode::run);
    EXPECT_TRUE(stored.work.source == work.source);
    EXPECT_TRUE(stored.work.inputs == work.inputs);
    EXPECT_TRUE(std::isnan(stored.result.value().counterexample.value().got.at(0)));
    EXPECT_FALSE(submissions.find(id + 1));
    EXPECT_FALSE(submissions.summary(id + 1));
}

TEST_P(Contract, TheBoundOnPendingWorkHoldsAcrossServers) {
    std::atomic<int> accepted = 0;
    {
        std::vector<std::jthread> servers;
        while (servers.size() < 6) {
            servers.emplace_back([&] {
                Database own(url);
                for (int tries = 0; tries < 10; ++tries) {
                    accepted += Submissions(own).add(ada, python_work("pass"), 25) ? 1 : 0;
                }
            });
        }
    }
    EXPECT_EQ(accepted, 25);
    EXPECT_EQ(submissions.history(ada, 100).size(), 25U);
    EXPECT_TRUE(submissions.add(bob, python_work("pass"), 25));

    const Job job = claim().value();
    EXPECT_FALSE(submissions.add(ada, python_work("pass"), 25));
    queue.finish(job, scored(0));
    EXPECT_TRUE(submissions.add(ada, python_work("pass"), 25));
}

TEST_P(Contract, TheOverviewShowsTheBestAndTheLatest) {
    add_graded(ada, scored(60, "overflow"));
    const SubmissionId best = add_graded(ada, scored(60, "overflow"), python_work("best"));
    const SubmissionId latest = add_graded(ada, scored(0, "no-scaling"));
    const SubmissionId run = add_graded(ada, scored(100), python_work("pass", Mode::run));
    add_graded(people.teacher().person.id, scored(0, "divided-by-d"));

    const std::vector<Standing> overview = submissions.overview();
    ASSERT_EQ(overview.size(), 2U);
    EXPECT_EQ(overview[0].attempts, 3);
    EXPECT_EQ(overview[0].best.value().id, best);
    EXPECT_EQ(overview[0].latest.value().id, latest);
    EXPECT_EQ(overview[1].attempts, 0);
    EXPECT_FALSE(overview[1].best);
    EXPECT_THAT(submissions.history(ada, 2), ElementsAre(Field(&SubmissionSummary::id, run),
                                                         Field(&SubmissionSummary::id, latest)));

    const std::vector<Graded> grades = submissions.grades();
    EXPECT_EQ(grades.at(0).submission.student_id, "1");
    EXPECT_EQ(grades.at(0).result.score, 60);
    EXPECT_EQ(std::get<Source>(grades.at(0).submission.work).main.contents, "best");
    EXPECT_EQ(grades.at(1).result.verdict, Verdict::NS);

    add_graded(bob, scored(60, "overflow"));
    const std::vector<CommonMistake> mistakes = submissions.common_mistakes();
    ASSERT_THAT(mistakes, ElementsAre(Field(&CommonMistake::students, 2),
                                      Field(&CommonMistake::students, 1)));
    EXPECT_EQ(mistakes[0].diagnosis.explanation, "about overflow");
}

TEST_P(Contract, AGradeThatTheJudgeOwesIsNeverAZero) {
    add_graded(ada, scored(0));
    add_graded(ada, judge_error("the disk is full"));
    add_graded(bob, scored(100));
    add_graded(bob, judge_error("the disk is full"));
    EXPECT_EQ(submissions.grades().at(0).result.score, std::nullopt);
    EXPECT_EQ(submissions.grades().at(1).result.score, 100);

    add_graded(ada, scored(40));
    EXPECT_EQ(submissions.grades().at(0).result.score, 40);
    add(ada);
    EXPECT_EQ(submissions.grades().at(0).result.verdict, Verdict::JE);
    EXPECT_THAT(submissions.grades().at(0).result.message, HasSubstr("scored 40"));
}

TEST_P(Contract, AChangedByteNeverBecomesAGrade) {
    const SubmissionId graded = add_graded(ada, scored(60));
    change("UPDATE submissions SET result = replace(result, ':60', ':90')");
    EXPECT_THROW(submissions.find(graded), DamagedData);
    EXPECT_EQ(submissions.grades().at(0).result.verdict, Verdict::JE);

    const SubmissionId queued = add(bob);
    change("UPDATE files SET contents = 'pasz'");
    const WorkerPool pool(database, {}, [](const Job&, const Work&) { return scored(0); });
    ASSERT_TRUE(eventually([&] { return stage_of(queued) == Stage::done; }));
    EXPECT_EQ(submissions.summary(queued).value().verdict, Verdict::JE);
}

}  // namespace
}  // namespace lookback::testing
