#include <gmock/gmock.h>

#include "judge/exercises/load.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/grading/scoring.hpp"
#include "judge/languages/case_texts.hpp"

namespace lookback::testing {
namespace {

// Right on every case, and reports the given use of time and memory on each hidden one.
class SlowRunnable : public Runnable {
public:
    SlowRunnable(Form form, const Answer& usage) : form_(form), usage_(usage) {}

    Form form() const override { return form_; }

    std::unique_ptr<Runner> start(const Limits&, const CaseTexts*) const override {
        struct SlowRunner : Runner {
            explicit SlowRunner(const SlowRunnable& runnable) : runnable(runnable) {}
            std::vector<Answer> run(std::span<const Input* const> inputs) override {
                std::vector<Answer> answers = default_exercise()->reference(inputs);
                for (Answer& answer : answers) {
                    answer.spent_seconds = runnable.usage_.spent_seconds;
                    answer.memory_bytes = runnable.usage_.memory_bytes;
                    ++runnable.calls;
                }
                return answers;
            }
            const SlowRunnable& runnable;
        };
        return std::make_unique<SlowRunner>(*this);
    }

    mutable std::atomic<int> calls = 0;

private:
    Form form_;
    Answer usage_;
};

Result scored(const std::shared_ptr<SlowRunnable>& runnable) {
    const Exercise& exercise = *default_exercise();
    Built built{.runnable = runnable,
                .example_answers = exercise.reference(inputs_of(exercise.examples()))};
    built.example_answers.front().memory_bytes = 9 * mebibyte;
    Cores cores(2);
    return score_submission(exercise, built, make_tests(exercise, "budget").tests,
                            CaseTexts(exercise.signature), cores);
}

TEST(Budget, EndsASubmissionThatIsJustInTimeOnEveryCase) {
    for (const Form form : {Form::function, Form::program}) {
        const auto runnable = std::make_shared<SlowRunnable>(form, Answer{.spent_seconds = 1.4});
        const Result result = scored(runnable);
        EXPECT_EQ(result.verdict, Verdict::TLE);
        EXPECT_EQ(result.score, 40);
        EXPECT_THAT(result.message, ::testing::HasSubstr("together took more than 60 s"));
        EXPECT_LE(runnable->calls, 52);
        EXPECT_EQ(scored(std::make_shared<SlowRunnable>(form, Answer{.spent_seconds = 0.4})).score,
                  100);
    }
}

TEST(Budget, GrowsWithALargeSuite) {
    const Exercise& exercise = *default_exercise();
    TestSet doubled = make_tests(exercise, "budget").tests;
    std::ranges::copy_if(make_tests(exercise, "again").tests, std::back_inserter(doubled),
                         [](const SolvedCase& test) { return test.group != examples_group; });
    put_in_order(doubled);
    const Built built{
        .runnable = std::make_shared<SlowRunnable>(Form::function, Answer{.spent_seconds = 0.35}),
        .example_answers = exercise.reference(inputs_of(exercise.examples()))};
    Cores cores(1);
    EXPECT_EQ(
        score_submission(exercise, built, doubled, CaseTexts(exercise.signature), cores).score,
        100);
}

TEST(Usage, OfHiddenCasesIsNotForTheStudent) {
    const Result result = scored(
        std::make_shared<SlowRunnable>(Form::function, Answer{.memory_bytes = 77 * mebibyte}));
    EXPECT_EQ(result.memory_bytes, 77 * mebibyte);
    EXPECT_EQ(for_student(result).memory_bytes, 9 * mebibyte);
}

}  // namespace
}  // namespace lookback::testing
