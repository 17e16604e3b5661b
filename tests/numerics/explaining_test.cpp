// What may go wrong while a failure is explained changes neither a grade nor what others are shown.
#include <gmock/gmock.h>

#include "judge/exercises/load.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/fuzzing/shrinking.hpp"
#include "judge/grading/scoring.hpp"
#include "judge/languages/case_texts.hpp"
#include "tests/numerics/in_process.hpp"

namespace lookback::testing {
namespace {

// Attention, but for zeros on cases with at least so many entries in the keys.
Function zeros_from(std::size_t entries) {
    return [=](const Input& input) {
        Output output = default_exercise()->reference(pointers_to({&input, 1})).front().output;
        if (input.bulk() >= entries) {
            std::ranges::fill(output.numbers, 0);
        }
        return output;
    };
}

Result scored(const Exercise& exercise, const Function& function) {
    Built built{std::make_shared<InProcess>(function)};
    for (const SolvedCase& example : exercise.examples()) {
        built.example_answers.push_back({.output = function(example.input)});
    }
    Cores cores(1);
    return score_submission(exercise, built, make_tests(exercise, "explaining").tests,
                            CaseTexts(exercise.signature), cores);
}

TEST(Explaining, ThatFailsLeavesTheGrade) {
    const Result usual = scored(*default_exercise(), zeros_from(500));
    Exercise broken = *default_exercise();
    broken.catalogue.diagnoser = [](const Exercise&) -> std::unique_ptr<Diagnoser> {
        throw std::runtime_error("a line of the reference");
    };
    const Result result = scored(broken, zeros_from(500));
    EXPECT_EQ(result.verdict, Verdict::WA);
    EXPECT_EQ(result.score, usual.score);
    EXPECT_THAT(result.notes,
                ::testing::ElementsAre("The judge could not finish explaining this result."));
}

TEST(Explaining, AHugeCounterexampleIsNotKept) {
    const Result result = scored(*default_exercise(), zeros_from(most_trial_numbers));
    EXPECT_EQ(result.verdict, Verdict::WA);
    EXPECT_FALSE(result.counterexample);
    EXPECT_THAT(result.notes, ::testing::ElementsAre(::testing::HasSubstr("is a case with n = ")));
}

TEST(Explaining, OneStudentsDeadlineDoesNotCutShortTheShrinkingForTheClass) {
    const Exercise exercise = *default_exercise();
    const InProcess student(zeros_from(2));
    const SolvedCase& start = exercise.probes().back();
    const Suspect suspect{.answer = zeros_from(2), .key = "zeros"};
    const auto shrunk_within = [&](std::chrono::seconds time) {
        Subject subject(exercise, student, {400, 24, 1, time});
        return shrink_failure(subject, {start, subject.ask(start.input)}, suspect).failure.test;
    };
    shrunk_within(std::chrono::seconds(-1));
    EXPECT_LE(shrunk_within(std::chrono::seconds(600)).input.bulk(), 3);
}

}  // namespace
}  // namespace lookback::testing
